package org.isotrope.knime.apply;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.apply.ApplyOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The Apply node. */
public final class ApplyNodeFactory extends DefaultNodeFactory {
  public ApplyNodeFactory() {
    super(
        OperationNode.create(
                new ApplyOperation(),
                ApplyParameters.class,
                "What was applied, and how the model was fitted.")
            .nodeType(NodeFactory.NodeType.Predictor)
            .keywords("Isotrope", "whitening", "MRCD", "depth", "predict", "score", "inverse"));
  }
}
