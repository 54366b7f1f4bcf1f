package org.isotrope.gwas.impute;

import org.ejml.data.DMatrixRMaj;
import org.isotrope.gwas.panel.Dosages;

/**
 * How far the panel's correlations are trusted. With n people, r at the distance d becomes
 *
 * <pre>(1 − λ) · r · (1 − (1 − r²)/√n) / (1 + d²/(2·taper²))²</pre>
 *
 * <p>Each factor is a positive semi-definite function, so their product is one too.
 */
record Damping(double lambda, int taper) {
  /** Where tuning starts, and what the search for outliers uses. */
  static final Damping PILOT = new Damping(0.01, 100_000);

  /** Keeps the matrix invertible when λ is 0. */
  private static final double LEAST_NOISE = 1e-8;

  /** Damps correlations in place, given the places of their rows and columns. */
  void apply(DMatrixRMaj correlations, double[] rowPlaces, double[] columnPlaces, int people) {
    double cubic = (1 - lambda) * (people == 0 ? 0 : 1 / Math.sqrt(people));
    double linear = 1 - lambda - cubic;
    double decay = 0.5 / ((double) taper * taper);
    // The JIT vectorises this loop only if all its arrays start at the same index.
    double[] row = new double[columnPlaces.length];
    for (int i = 0; i < rowPlaces.length; i++) {
      System.arraycopy(correlations.data, i * row.length, row, 0, row.length);
      dampRow(row, columnPlaces, rowPlaces[i], decay, linear, cubic);
      System.arraycopy(row, 0, correlations.data, i * row.length, row.length);
    }
  }

  private static void dampRow(
      double[] row, double[] places, double place, double decay, double linear, double cubic) {
    for (int j = 0; j < row.length; j++) {
      double distance = places[j] - place;
      double fade = 1 + decay * distance * distance;
      double r = row[j];
      row[j] = r * (linear + cubic * r * r) / (fade * fade);
    }
  }

  /**
   * The variance of a variant's z. An allele that the panel has c times may well be on another
   * haplotype the next time, which adds half a count in c.
   */
  static double variance(Dosages dosages) {
    double copies = 2.0 * dosages.people() * dosages.maf();
    return 1 + LEAST_NOISE + (copies > 0 ? 0.5 / Math.max(1, copies) : 0);
  }
}
