package org.isotrope.gwas.sumstats;

/** What a column of summary statistics can mean. */
public enum Field {
  CHROMOSOME,
  POSITION,
  ID,
  EFFECT_ALLELE,
  OTHER_ALLELE,
  /** The genome's allele, where the format tells it apart from the tested one. */
  REFERENCE_ALLELE,
  Z,
  BETA,
  ODDS_RATIO,
  STANDARD_ERROR,
  P,
  NEG_LOG10_P,
  /** The direction of the effect: + or −, or any number with that sign. */
  SIGN,
  SAMPLE_SIZE,
  /** The frequency of the effect allele. */
  FREQUENCY,
  /** The kind of test, in files that have several rows for a variant. */
  TEST
}
