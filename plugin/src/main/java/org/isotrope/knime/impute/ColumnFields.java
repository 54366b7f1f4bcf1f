package org.isotrope.knime.impute;

import org.isotrope.operation.impute.SumstatsSettings;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.WidgetGroup;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persist;
import org.knime.node.parameters.persistence.Persistable;

/** Names the columns of summary statistics. They are free text, since they may be a file's. */
@LoadDefaultsForAbsentFields
final class ColumnFields implements WidgetGroup, Persistable {
  @Widget(title = "Effect allele column", description = SumstatsSettings.EFFECT_ALLELE_COLUMN_HELP)
  @Persist(configKey = "effect-allele-column")
  String effectAlleleColumn = "";

  @Widget(title = "Other allele column", description = SumstatsSettings.OTHER_ALLELE_COLUMN_HELP)
  @Persist(configKey = "other-allele-column")
  String otherAlleleColumn = "";

  @Widget(title = "Chromosome column", description = SumstatsSettings.CHROMOSOME_COLUMN_HELP)
  @Persist(configKey = "chromosome-column")
  String chromosomeColumn = "";

  @Widget(title = "Position column", description = SumstatsSettings.POSITION_COLUMN_HELP)
  @Persist(configKey = "position-column")
  String positionColumn = "";

  @Widget(title = "Variant id column", description = SumstatsSettings.ID_COLUMN_HELP)
  @Persist(configKey = "id-column")
  String idColumn = "";

  @Widget(title = "Z column", description = SumstatsSettings.Z_COLUMN_HELP)
  @Persist(configKey = "z-column")
  String zColumn = "";

  @Widget(title = "Beta column", description = SumstatsSettings.BETA_COLUMN_HELP)
  @Persist(configKey = "beta-column")
  String betaColumn = "";

  @Widget(title = "Odds ratio column", description = SumstatsSettings.ODDS_RATIO_COLUMN_HELP)
  @Persist(configKey = "odds-ratio-column")
  String oddsRatioColumn = "";

  @Widget(
      title = "Standard error column",
      description = SumstatsSettings.STANDARD_ERROR_COLUMN_HELP)
  @Persist(configKey = "se-column")
  String seColumn = "";

  @Widget(title = "P-value column", description = SumstatsSettings.P_COLUMN_HELP)
  @Persist(configKey = "p-column")
  String pColumn = "";

  @Widget(title = "-log10 p column", description = SumstatsSettings.NEG_LOG10_P_COLUMN_HELP)
  @Persist(configKey = "neg-log10-p-column")
  String negLog10PColumn = "";

  @Widget(title = "Sign column", description = SumstatsSettings.SIGN_COLUMN_HELP)
  @Persist(configKey = "sign-column")
  String signColumn = "";

  @Widget(title = "Sample size column", description = SumstatsSettings.SAMPLE_SIZE_COLUMN_HELP)
  @Persist(configKey = "n-column")
  String nColumn = "";

  @Widget(title = "Frequency column", description = SumstatsSettings.FREQUENCY_COLUMN_HELP)
  @Persist(configKey = "frequency-column")
  String frequencyColumn = "";
}
