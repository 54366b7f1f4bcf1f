package org.isotrope.robust;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.testing.Fixtures;

/** Seeded Gaussian tables with unit variances. */
final class Samples {
  private Samples() {}

  /** Neighbouring columns have this correlation, which decays geometrically. */
  static DMatrixRMaj autoregressive(int n, int p, double correlation, long seed) {
    DMatrixRMaj data = Fixtures.gaussian(n, p, seed);
    double rest = Math.sqrt(1 - correlation * correlation);
    for (int i = 0; i < n; i++) {
      for (int j = 1; j < p; j++) {
        data.set(i, j, correlation * data.get(i, j - 1) + rest * data.get(i, j));
      }
    }
    return data;
  }

  /** One factor gives every pair of columns this correlation. */
  static DMatrixRMaj factors(int n, int p, double correlation, long seed) {
    DMatrixRMaj noise = Fixtures.gaussian(n, p + 1, seed);
    DMatrixRMaj data = new DMatrixRMaj(n, p);
    Arrays.setAll(
        data.data,
        k ->
            Math.sqrt(correlation) * noise.get(k / p, p)
                + Math.sqrt(1 - correlation) * noise.get(k / p, k % p));
    return data;
  }

  static DMatrixRMaj shifted(DMatrixRMaj data, int rows, double shift) {
    return contaminated(data, rows, 1, shift);
  }

  /** Scales and then shifts every column of the first rows, in place. */
  static DMatrixRMaj contaminated(DMatrixRMaj data, int rows, double scale, double shift) {
    for (int k = 0; k < rows * data.numCols; k++) {
      data.data[k] = scale * data.data[k] + shift;
    }
    return data;
  }
}
