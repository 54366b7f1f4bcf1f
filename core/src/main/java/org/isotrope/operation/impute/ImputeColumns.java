package org.isotrope.operation.impute;

import java.util.List;
import org.isotrope.base.Words;
import org.isotrope.gwas.impute.ImputedVariant;
import org.isotrope.gwas.panel.PanelVariant;
import org.isotrope.gwas.sumstats.Association;
import org.isotrope.gwas.sumstats.Reason;
import org.isotrope.gwas.sumstats.RowName;
import org.isotrope.table.Column;

/** The columns that the imputer writes, named as in the GWAS Catalog where it has a name. */
public final class ImputeColumns {
  public static final List<Column> VARIANTS =
      List.of(
          Column.text("chromosome"),
          Column.integer("base_pair_location"),
          Column.text("effect_allele"),
          Column.text("other_allele"),
          Column.text("rsid"),
          Column.number("z"),
          Column.number("p_value"),
          Column.number("r2"),
          Column.text("source"),
          Column.bool("ld_outlier"),
          Column.number("neg_log_10_p_value"),
          Column.number("beta"),
          Column.number("standard_error"),
          Column.number("effective_n"),
          Column.number("effect_allele_frequency"),
          Column.number("panel_frequency"),
          Column.number("z_leave_one_out"),
          Column.number("prediction_error"),
          Column.text("variant_type"));

  public static final List<Column> UNUSED =
      List.of(
          Column.integer("line"),
          Column.text("chromosome"),
          Column.integer("base_pair_location"),
          Column.text("effect_allele"),
          Column.text("other_allele"),
          Column.text("rsid"),
          Column.text("reason"));

  private ImputeColumns() {}

  static void write(ImputedVariant row, RowBuffer table) {
    PanelVariant variant = row.variant();
    Association association = row.association();
    table.add(
        new String[] {
          variant.chromosome(),
          variant.alt(),
          variant.ref(),
          row.id(),
          row.observed() ? "observed" : "imputed",
          type(variant)
        },
        variant.position(),
        association.z(),
        row.pValue(),
        row.r2(),
        row.ldOutlier() ? 1 : 0,
        row.negLog10P(),
        association.beta(),
        association.standardError(),
        association.sampleSize(),
        association.frequency(),
        variant.dosages().frequency(),
        row.observed() ? row.predicted() : Double.NaN,
        row.predictionError());
  }

  static void write(RowName row, Reason reason, RowBuffer table) {
    table.add(
        new String[] {
          row.chromosome(), row.effectAllele(), row.otherAllele(), row.id(), Words.label(reason)
        },
        (double) row.line(),
        row.position() > 0 ? row.position() : Double.NaN);
  }

  private static String type(PanelVariant variant) {
    if (variant.tandemRepeat()) {
      return "tandem-repeat";
    }
    if (variant.alt().startsWith("<")) {
      return "structural";
    }
    return variant.alt().length() == variant.ref().length() ? "snp" : "indel";
  }
}
