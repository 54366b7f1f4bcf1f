package org.isotrope.gwas.impute;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.View;

/** The Gaussian distribution of further z-statistics, given observed ones and their covariance. */
final class Conditional {
  private final DMatrixRMaj covariance;
  private final DMatrixRMaj factor;
  private final double[] z;
  private final double[] whitened;
  private final Algebra algebra;

  Conditional(DMatrixRMaj covariance, double[] z, Algebra algebra) {
    this.covariance = covariance;
    this.z = z;
    this.algebra = algebra;
    factor =
        algebra
            .cholesky(covariance)
            .orElseThrow(
                () -> new ArithmeticException("Damped correlations must be positive definite."));
    whitened = algebra.solveLower(factor, DMatrixRMaj.wrap(z.length, 1, z)).data;
  }

  /**
   * Each observed z from {@code first} on, predicted from all the others. With P the precision, the
   * residual is (Pz)ᵢ/Pᵢᵢ with variance 1/Pᵢᵢ; both need only the factor's block from there on.
   */
  Estimates leftOut(int first) {
    int count = z.length - first;
    DMatrixRMaj inverse =
        algebra.invertLower(
            first == 0
                ? factor
                : View.of(factor).rows(first, z.length).columns(first, z.length).copy());
    double[] weighted = new double[count];
    double[] precisions = new double[count];
    accumulate(inverse, Arrays.copyOfRange(whitened, first, z.length), weighted, precisions);
    Estimates leftOut = Estimates.unknown(z.length);
    for (int i = first; i < z.length; i++) {
      double variance = 1 / precisions[i - first];
      leftOut.z()[i] = z[i] - weighted[i - first] * variance;
      leftOut.unexplained()[i] = Math.min(1, variance / covariance.unsafe_get(i, i));
    }
    return leftOut;
  }

  /** The targets, given their covariances with the observed z as columns, and their variances. */
  Estimates predict(DMatrixRMaj withTargets, double[] variances) {
    double[] means = new double[variances.length];
    double[] explained = new double[variances.length];
    accumulate(algebra.solveLower(factor, withTargets), whitened, means, explained);
    Arrays.setAll(explained, j -> Math.max(0, 1 - explained[j] / variances[j]));
    return new Estimates(means, explained);
  }

  /** For each column, adds up its product with the weights, and its squares. */
  private static void accumulate(
      DMatrixRMaj matrix, double[] weights, double[] products, double[] squares) {
    double[] row = new double[matrix.numCols];
    for (int i = 0; i < matrix.numRows; i++) {
      System.arraycopy(matrix.data, i * row.length, row, 0, row.length);
      accumulateRow(row, weights[i], products, squares);
    }
  }

  private static void accumulateRow(
      double[] row, double weight, double[] products, double[] squares) {
    for (int j = 0; j < row.length; j++) {
      products[j] += weight * row[j];
      squares[j] += row[j] * row[j];
    }
  }
}
