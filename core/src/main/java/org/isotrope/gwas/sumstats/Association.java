package org.isotrope.gwas.sumstats;

/** A variant's result in the study. All but z may be NaN. */
public record Association(
    double z, double beta, double standardError, double sampleSize, double frequency) {

  /** The same result, stated for the other allele. */
  public Association forOtherAllele() {
    return new Association(0 - z, 0 - beta, standardError, sampleSize, 1 - frequency);
  }
}
