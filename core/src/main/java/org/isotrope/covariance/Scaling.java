package org.isotrope.covariance;

import java.util.Arrays;
import org.isotrope.base.InputException;
import org.isotrope.kernel.Matrices;

/** Which matrix a model is taken of. */
public enum Scaling {
  /** Every column is standardised first. */
  CORRELATION,
  /** Columns keep their relative sizes. */
  COVARIANCE;

  /**
   * The scales for columns with these standard deviations. The covariance gets one common unit,
   * which keeps fourth powers of very large or small data in range.
   */
  public double[] scales(double[] deviations) {
    double unit = Matrices.unit(Arrays.stream(deviations).max().orElse(0));
    if (Arrays.stream(deviations).allMatch(deviation -> deviation == 0)) {
      throw new InputException(
          "Every column is constant, so there is nothing to fit. Check that the rows differ.");
    }
    return this == CORRELATION
        ? deviations
        : Matrices.map(deviations, deviation -> deviation == 0 ? 0 : unit);
  }

  /** The common unit that {@link #scales} gave a covariance, or 1 for a correlation. */
  public double unit(Standardisation units) {
    return this == CORRELATION ? 1 : Arrays.stream(units.scale()).max().orElseThrow();
  }
}
