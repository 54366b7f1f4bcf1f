package org.isotrope.whitening;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Memory;
import org.isotrope.base.Words;
import org.isotrope.covariance.Complex;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Giw;
import org.isotrope.covariance.MatrixKind;
import org.isotrope.covariance.Sample;
import org.isotrope.covariance.Scaling;
import org.isotrope.robust.Mrcd;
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
      if (weights != null || options.centre().isPresent()) {
        throw new InputException(
            "The MRCD covariance finds its own centre and weighs rows itself. Drop the row weights and the given centre, or change {covariance}.");
      }
      return of(robust(Mrcd.fit(data, robust.options(), job).covariance(), data, options, job));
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
