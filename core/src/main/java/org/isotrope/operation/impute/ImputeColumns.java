package org.isotrope.operation.impute;

import java.util.List;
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
}
