package org.isotrope.gwas.impute;

import org.isotrope.kernel.Matrices;

/**
 * Predicted z-statistics. A variant about which nothing is known has the z NaN.
 *
 * @param unexplained 1 − r²
 */
record Estimates(double[] z, double[] unexplained) {
  static Estimates unknown(int count) {
    return new Estimates(Matrices.filled(count, Double.NaN), Matrices.filled(count, 1));
  }
}
