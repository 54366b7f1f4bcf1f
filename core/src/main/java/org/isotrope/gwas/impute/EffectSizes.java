package org.isotrope.gwas.impute;

import java.util.Arrays;
import org.isotrope.gwas.match.Matches;
import org.isotrope.gwas.panel.Dosages;
import org.isotrope.gwas.sumstats.Association;

/**
 * Puts z on the study's scale of effects. A standard error is about scale/√(variance of the
 * dosage), where the scale comes from the observed variants nearby.
 *
 * @param scale NaN if the study gives no standard errors
 * @param sampleSize NaN if it is not known
 */
record EffectSizes(double scale, double sampleSize) {
  static EffectSizes near(Variants observed, Matches matches) {
    double[] scales = new double[observed.size()];
    double[] sizes = new double[observed.size()];
    for (int i = 0; i < scales.length; i++) {
      Association association = matches.association(observed.entries().get(i).number());
      scales[i] = impliedError(association) * Math.sqrt(observed.dosages(i).variance());
      sizes[i] = association.sampleSize();
    }
    return new EffectSizes(median(scales), median(sizes));
  }

  private static double impliedError(Association given) {
    double error =
        Double.isNaN(given.standardError()) ? given.beta() / given.z() : given.standardError();
    return error > 0 && Double.isFinite(error) ? error : Double.NaN;
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    int known = values.length;
    while (known > 0 && Double.isNaN(values[known - 1])) {
      known--;
    }
    return known == 0 ? Double.NaN : values[known / 2];
  }

  /** The study's own values, with those that it lacks filled in. */
  Association observed(Association given, Dosages dosages) {
    boolean hasBeta = !Double.isNaN(given.beta());
    double error = hasBeta ? impliedError(given) : standardError(given.sampleSize(), dosages);
    return new Association(
        given.z(),
        hasBeta ? given.beta() : given.z() * error,
        error,
        given.sampleSize(),
        Double.isNaN(given.frequency()) ? dosages.frequency() : given.frequency());
  }

  /** An imputed z counts as a study of r²·N people. */
  Association imputed(double z, double r2, Dosages dosages) {
    boolean known = !Double.isNaN(z) && r2 > 0;
    double error = known ? standardError(sampleSize, dosages) / Math.sqrt(r2) : Double.NaN;
    return new Association(
        z, z * error, error, known ? r2 * sampleSize : Double.NaN, dosages.frequency());
  }

  /** Without a scale from the study, the trait is taken to have variance 1. */
  private double standardError(double people, Dosages dosages) {
    double error =
        (Double.isNaN(scale) ? 1 / Math.sqrt(people) : scale) / Math.sqrt(dosages.variance());
    return Double.isFinite(error) ? error : Double.NaN;
  }
}
