package org.isotrope.knime.impute;

import org.isotrope.knime.node.OperationNode;
import org.isotrope.operation.impute.ImputeOperation;
import org.knime.core.node.NodeFactory;
import org.knime.node.DefaultNodeFactory;

/** The Z-stat Imputer node. */
public final class ImputeNodeFactory extends DefaultNodeFactory {
  public ImputeNodeFactory() {
    super(
        OperationNode.create(
                new ImputeOperation(),
                ImputeParameters.class,
                "The observed and imputed variants along the genome, and how accurate the imputation is.")
            .nodeType(NodeFactory.NodeType.Manipulator)
            .keywords(
                "GWAS",
                "summary statistics",
                "imputation",
                "z-score",
                "linkage disequilibrium",
                "VCF",
                "PLINK",
                "imputez"));
  }
}
