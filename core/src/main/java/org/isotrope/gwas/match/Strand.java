package org.isotrope.gwas.match;

/** What is done with A/T and C/G variants, whose alleles cannot show their strand. */
public enum Strand {
  /** {@link #FORWARD} if the other variants show no strand flips, and otherwise {@link #MIXED}. */
  AUTO,
  /** They are on the panel's strand. */
  FORWARD,
  /** They are settled by frequency, or left out. */
  MIXED
}
