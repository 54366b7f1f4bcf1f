package org.isotrope.whitening;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.base.Memory;
import org.isotrope.base.Words;
import org.isotrope.covariance.Complex;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Giw;
import org.isotrope.covariance.MatrixKind;
import org.isotrope.covariance.Sample;
import org.isotrope.covariance.Scaling;
import org.jspecify.annotations.Nullable;

/**
 * The covariance that is to be whitened, in the units that the rotation works in.
 *
 * @param lambda the shrinkage of a single shrunk estimate
 * @param iterations those of an iterated mean, or 0
 */
public record Estimate(FactoredCovariance covariance, OptionalDouble lambda, int iterations) {
  static Estimate of(FactoredCovariance covariance) {
    return new Estimate(covariance, OptionalDouble.empty(), 0);
  }

  static Estimate ofRows(
      DMatrixRMaj data, double @Nullable [] weights, WhiteningOptions options, Job job) {
    if (options.estimator() instanceof Estimator.Robust robust) {
      Estimator.Robust.check(weights != null, options.centre().isPresent());
      return of(robust(robust.scatter(data, job), data, options, job));
    }
    Sample sample = Sample.of(data, weights, options.sampling(), job);
    if (options.estimator() instanceof Estimator.Shrunk shrunk) {
      Giw fit = Giw.fit(sample, shrunk.shrinkage(), OptionalInt.empty(), job);
      return new Estimate(fit.covariance(), OptionalDouble.of(fit.lambda()), 0);
    }
    return of(
        FactoredCovariance.of(
            sample.units(),
            sample.preciseSpectrum(sample.algebra(sample.possibleRank(), job)),
            1,
            0));
  }

  /** A group's estimate is only averaged, so an MRCD scatter may stay in its own units. */
  static Estimate ofGroup(
      DMatrixRMaj data, double @Nullable [] weights, WhiteningOptions options, Job job) {
    if (options.estimator() instanceof Estimator.Robust robust && !options.complex()) {
      Estimator.Robust.check(weights != null, options.centre().isPresent());
      return of(robust.scatter(data, job));
    }
    return ofRows(data, weights, options, job);
  }

  /** The covariance written out, in the data's units. */
  static DMatrixRMaj dense(FactoredCovariance covariance, Job job) {
    int size = covariance.units().columns();
    Memory.requireMatrices("The covariance matrix", size, size, 5);
    return covariance.matrix(MatrixKind.COVARIANCE).matrixRows(0, size, job);
  }

  private static FactoredCovariance robust(
      FactoredCovariance scatter, DMatrixRMaj data, WhiteningOptions options, Job job) {
    if (data.numCols > data.numRows && !options.complex()) {
      // Other units would take a p × p decomposition.
      if (options.rotation().scaling() == Scaling.COVARIANCE) {
        job.warn(
            "With more columns than rows, the MRCD covariance is rotated in robustly standardised units, as by "
                + Words.label(options.rotation())
                + "-cor. The result is white all the same.");
      }
      return scatter;
    }
    DMatrixRMaj matrix = dense(scatter, job);
    return GivenMatrix.factor(
        options.complex() ? Complex.covarianceOfParts(matrix) : matrix,
        scatter.units().centre(),
        options.rotation().scaling(),
        job);
  }
}
