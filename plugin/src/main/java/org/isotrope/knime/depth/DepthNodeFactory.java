package org.isotrope.knime.depth;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.depth.DepthOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The Robust Depth node. */
public final class DepthNodeFactory extends DefaultNodeFactory {
  public DepthNodeFactory() {
    super(
        OperationNode.create(
                new DepthOperation(),
                DepthParameters.class,
                "The rows on two robust components, coloured by depth.")
            .nodeType(NodeFactory.NodeType.Learner)
            .keywords(
                "depth", "median", "centrality", "rank", "Mahalanobis", "RRMD", "representative"));
  }
}
