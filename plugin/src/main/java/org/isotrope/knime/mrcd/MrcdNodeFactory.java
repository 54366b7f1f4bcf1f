package org.isotrope.knime.mrcd;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.mrcd.MrcdOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The MRCD Estimator node. */
public final class MrcdNodeFactory extends DefaultNodeFactory {
  public MrcdNodeFactory() {
    super(
        OperationNode.create(
                new MrcdOperation(),
                MrcdParameters.class,
                "The distances with their cut-off, and the columns behind the outliers.")
            .nodeType(NodeFactory.NodeType.Learner)
            .keywords(
                "outlier",
                "anomaly",
                "robust",
                "covariance",
                "MCD",
                "Mahalanobis",
                "quality control"));
  }
}
