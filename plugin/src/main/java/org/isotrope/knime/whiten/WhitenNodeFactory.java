package org.isotrope.knime.whiten;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.whiten.WhitenOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The Whitening node. */
public final class WhitenNodeFactory extends DefaultNodeFactory {
  public WhitenNodeFactory() {
    super(
        OperationNode.create(
                new WhitenOperation(),
                WhitenParameters.class,
                "The spectrum with its cut, and the covariance before and after.")
            .nodeType(NodeFactory.NodeType.Learner)
            .keywords(
                "sphering",
                "PCA",
                "ZCA",
                "Cholesky",
                "decorrelate",
                "covariance",
                "Riemannian mean",
                "EEG"));
  }
}
