package org.isotrope.knime.giw;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.giw.GiwOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The GIW-EB Whitening node. */
public final class GiwNodeFactory extends DefaultNodeFactory {
  public GiwNodeFactory() {
    super(
        OperationNode.create(
                new GiwOperation(),
                GiwParameters.class,
                "The likelihood against lambda, and the eigenvalues before and after shrinking.")
            .nodeType(NodeFactory.NodeType.Learner)
            .keywords(
                "whitening",
                "decorrelate",
                "shrinkage",
                "empirical Bayes",
                "Ledoit-Wolf",
                "precision",
                "Mahalanobis"));
  }
}
