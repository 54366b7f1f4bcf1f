package org.isotrope.whitening;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.Weights;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Svd;
import org.isotrope.kernel.View;

/**
 * A weighted mean of covariance matrices.
 *
 * @param iterations 0 for a metric with a closed form
 */
public record MatrixMean(DMatrixRMaj matrix, int iterations) {
  private static final double WIDEST_UNITS = 1e6;

  /**
   * Averages symmetric matrices of one size. Complex ones are given in their real form.
   *
   * @param weights one for each matrix; only their ratios matter
   */
  public static MatrixMean of(
      List<DMatrixRMaj> matrices, double[] weights, MeanOptions options, Job job) {
    double size = matrices.isEmpty() ? 0 : matrices.get(0).numRows;
    double work = matrices.size() * size * size * size * (options.metric().iterates() ? 200 : 20);
    Definite set =
        new Definite(
            Algebra.forWork(job, work), Weights.normalised(weights, matrices.size(), 1, "group"));
    DMatrixRMaj arithmetic = set.mean(matrices::get);
    if (options.metric() == Metric.LOG_EUCLIDEAN || options.metric() == Metric.WASSERSTEIN) {
      requireCommonUnits(arithmetic, options.metric());
    }
    return switch (options.metric()) {
      case EUCLIDEAN -> closed(arithmetic);
      case INVERSE_EUCLIDEAN -> closed(set.inverse(set.mean(i -> set.inverse(matrices.get(i)))));
      case CHOLESKY_EUCLIDEAN -> closed(set.square(set.mean(i -> set.factor(matrices.get(i)))));
      case LOG_EUCLIDEAN ->
          closed(set.function(set.mean(i -> set.function(matrices.get(i), Math::log)), Math::exp));
      case LOG_CHOLESKY ->
          closed(
              set.square(
                  onDiagonal(
                      set.mean(i -> onDiagonal(set.factor(matrices.get(i)), Math::log)),
                      Math::exp)));
      case WASSERSTEIN -> wasserstein(matrices, options.start().orElse(arithmetic), set, options);
      case FISHER, LOGDET0, JEFFREY -> affineInvariant(matrices, arithmetic, set, options);
    };
  }

  /** These metrics decompose in the data's units, where round-off can swamp the small columns. */
  private static void requireCommonUnits(DMatrixRMaj mean, Metric metric) {
    DoubleSummaryStatistics deviations =
        Arrays.stream(GivenMatrix.deviations(mean))
            .filter(deviation -> deviation > 0)
            .summaryStatistics();
    if (deviations.getMax() > WIDEST_UNITS * deviations.getMin()) {
      throw new InputException(
          "Some columns vary over a million times more than others, which is too much for the "
              + Words.label(metric)
              + " metric. Give them in comparable units, or set {metric} to fisher, which does not depend on units.");
    }
  }

  private static MatrixMean closed(DMatrixRMaj matrix) {
    return new MatrixMean(matrix, 0);
  }

  private static DMatrixRMaj onDiagonal(DMatrixRMaj matrix, DoubleUnaryOperator function) {
    for (int i = 0; i < matrix.numRows; i++) {
      matrix.set(i, i, function.applyAsDouble(matrix.get(i, i)));
    }
    return matrix;
  }

  /** Works where the arithmetic mean is I, which removes the ill-conditioning that all share. */
  private static MatrixMean affineInvariant(
      List<DMatrixRMaj> matrices, DMatrixRMaj arithmetic, Definite set, MeanOptions options) {
    DMatrixRMaj frame = set.factor(arithmetic);
    View into = View.of(set.algebra().invertLower(frame));
    List<DMatrixRMaj> whitened = set.each(i -> set.congruence(into, matrices.get(i)));
    DMatrixRMaj start =
        options
            .start()
            .filter(given -> options.metric().iterates())
            .map(given -> set.congruence(into, given))
            .orElseGet(
                () ->
                    set.function(
                        set.mean(i -> set.inverse(whitened.get(i))),
                        value -> 1 / Math.sqrt(value)));
    MatrixMean mean =
        switch (options.metric()) {
          case FISHER -> FisherMean.of(whitened, start, set, options);
          case LOGDET0 -> logdet0(whitened, start, set, options);
          default -> closed(start);
        };
    return new MatrixMean(set.congruence(View.of(frame), mean.matrix), mean.iterations);
  }

  private static MatrixMean logdet0(
      List<DMatrixRMaj> matrices, DMatrixRMaj start, Definite set, MeanOptions options) {
    DMatrixRMaj mean = start;
    for (int iteration = 1; ; iteration++) {
      DMatrixRMaj current = mean;
      mean =
          Definite.times(
              0.5,
              set.inverse(
                  set.mean(i -> set.inverse(CommonOps_DDRM.add(matrices.get(i), current, null)))));
      DMatrixRMaj change = CommonOps_DDRM.subtract(mean, current, null);
      double step =
          NormOps_DDRM.normF(
              set.congruence(View.of(set.algebra().invertLower(set.factor(current))), change));
      if (step <= options.tolerance()) {
        return new MatrixMean(mean, iteration);
      }
      options.checkIterations(iteration, step);
    }
  }

  /** Averages the factors, each rotated to lie closest to the mean's. No condition is squared. */
  private static MatrixMean wasserstein(
      List<DMatrixRMaj> matrices, DMatrixRMaj start, Definite set, MeanOptions options) {
    Algebra algebra = set.algebra();
    List<DMatrixRMaj> factors = set.each(i -> set.factor(matrices.get(i)));
    DMatrixRMaj mean = set.factor(start);
    for (int iteration = 1; ; iteration++) {
      DMatrixRMaj current = mean;
      mean =
          set.mean(
              i -> {
                Svd svd =
                    algebra.svd(
                        algebra.multiply(View.of(factors.get(i)).transpose(), View.of(current)));
                return algebra.multiply(
                    View.of(algebra.multiply(factors.get(i), svd.left())),
                    View.of(svd.right()).transpose());
              });
      double step =
          NormOps_DDRM.normF(CommonOps_DDRM.subtract(mean, current, null))
              / NormOps_DDRM.normF(mean);
      if (step <= options.tolerance()) {
        return new MatrixMean(set.square(mean), iteration);
      }
      options.checkIterations(iteration, step);
    }
  }
}
