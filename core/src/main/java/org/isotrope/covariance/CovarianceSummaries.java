package org.isotrope.covariance;

import java.util.function.UnaryOperator;
import org.ejml.dense.row.NormOps_DDRM;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * The eight summaries of a shrunk matrix, over the columns that are not constant. One that is not
 * defined, such as an average correlation of one column, is not finite.
 */
public record CovarianceSummaries(
    double trace,
    double logDeterminant,
    double conditionNumber,
    double averageCorrelation,
    double averageSquaredCorrelation,
    double effectiveDegreesOfFreedom,
    double effectiveVariance,
    double effectiveFeatures) {

  /** Summarises a model, given a way to the squares of Vᵀx. */
  static CovarianceSummaries of(
      FactoredCovariance model,
      double lambda,
      Scaling scaling,
      UnaryOperator<double[]> coordinates,
      Algebra algebra) {
    double p = model.units().dimension();
    double pairs = p * (p - 1);
    double unit = scaling.unit(model.units());
    double trace = model.sumOverEigenvalues(value -> value);
    double logDeterminant =
        model.ridge() == 0 && !model.isComplete()
            ? Double.NEGATIVE_INFINITY
            : model.sumOverEigenvalues(Math::log) + 2 * p * Math.log(unit);
    // A covariance is turned into a correlation for the summaries that are about correlations.
    double[] deviations =
        scaling == Scaling.CORRELATION
            ? Matrices.map(model.units().scale(), Math::signum)
            : Matrices.map(model.deviations(), deviation -> deviation / unit);
    double[] inverse = Matrices.map(deviations, deviation -> deviation == 0 ? 0 : 1 / deviation);
    double squaredCorrelations =
        scaling == Scaling.CORRELATION
            ? model.sumOverEigenvalues(value -> value * value) - p
            : offDiagonalSquares(model, inverse, algebra);
    return new CovarianceSummaries(
        trace * unit * unit,
        logDeterminant,
        model.conditionNumber(),
        (quadraticForm(model, 1, inverse, coordinates) - p) / pairs,
        Math.max(0, squaredCorrelations) / pairs,
        (1 - lambda) * pairs / 2,
        Math.exp(logDeterminant / p),
        quadraticForm(model, -1, deviations, coordinates));
  }

  private static double quadraticForm(
      FactoredCovariance model, double exponent, double[] x, UnaryOperator<double[]> coordinates) {
    double[] squares = coordinates.apply(x);
    double[] eigenvalues = model.eigenvalues();
    double outside = Matrices.sum(Matrices.map(x, value -> value * value)) - Matrices.sum(squares);
    double sum =
        model.ridge() == 0 || model.isComplete()
            ? 0
            : Math.max(0, outside) * Math.pow(model.ridge(), exponent);
    for (int i = 0; i < squares.length; i++) {
      sum += squares[i] * Math.pow(eigenvalues[i], exponent);
    }
    return sum;
  }

  private static double offDiagonalSquares(
      FactoredCovariance model, double[] inverseDeviations, Algebra algebra) {
    double[] roots =
        Matrices.map(model.eigenvalues(), value -> Math.sqrt(Math.max(0, value - model.ridge())));
    View loadings =
        View.scaled(model.vectors(), new double[roots.length], roots, inverseDeviations);
    return Math.pow(NormOps_DDRM.normF(algebra.gram(loadings)), 2)
        - Matrices.sum(Matrices.map(Matrices.rowSquares(loadings), square -> square * square));
  }
}
