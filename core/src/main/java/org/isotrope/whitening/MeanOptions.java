package org.isotrope.whitening;

import java.util.Locale;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;

/**
 * The options of {@link MatrixMean}.
 *
 * @param tolerance the size of the relative step, in the Frobenius norm, at which iterating stops
 * @param start where iterating begins, in place of a closed-form mean
 */
public record MeanOptions(
    Metric metric, double tolerance, int maxIterations, Optional<DMatrixRMaj> start) {
  public static final MeanOptions DEFAULTS =
      new MeanOptions(Metric.EUCLIDEAN, 1e-10, 1000, Optional.empty());

  public MeanOptions {
    if (!(tolerance > 0) || maxIterations < 1) {
      throw new InputException("{tolerance} and {max-iterations} must be positive.");
    }
  }

  public MeanOptions withMetric(Metric choice) {
    return new MeanOptions(choice, tolerance, maxIterations, start);
  }

  public MeanOptions withTolerance(double step) {
    return new MeanOptions(metric, step, maxIterations, start);
  }

  public MeanOptions withMaxIterations(int cap) {
    return new MeanOptions(metric, tolerance, cap, start);
  }

  public MeanOptions withStart(DMatrixRMaj matrix) {
    return new MeanOptions(metric, tolerance, maxIterations, Optional.of(matrix));
  }

  /** Stops a mean that has used up its iterations. */
  void checkIterations(int done, double step) {
    if (done >= maxIterations) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "The %s mean did not converge in %s: its last step was %.1e. Raise {max-iterations} or {tolerance}, or set {covariance} to shrunk.",
              Words.label(metric),
              Words.count(done, "iteration"),
              step));
    }
  }
}
