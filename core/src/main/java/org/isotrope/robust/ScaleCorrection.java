package org.isotrope.robust;

import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * A row also helped to set each column's scale. In wide data that shortens its distance by more
 * than the distances' whole spread. With u the row times the precision matrix P, lowering diagonal
 * entry j by δ adds uⱼ²δ / (1 − δPⱼⱼ). A change common to all columns is left out, since it would
 * move the other rows' distances alike.
 */
final class ScaleCorrection {
  private static final double LEAST_VARIANCE_RATIO = 0.05;
  private static final int BLOCK_CELLS = 1 << 19;

  private ScaleCorrection() {}

  /** The sum over columns for each reference row, with u and P times ρ. */
  static double[] sums(
      Standardised data,
      RowSet rows,
      double[] variances,
      double[] norms,
      Hat hat,
      Algebra algebra) {
    int m = rows.size();
    DMatrixRMaj basis = hat.basis();
    int n = rows.total();
    int p = variances.length;
    double g = m / (m - 1.0);
    double perRow = 1.0 / (m - 2);
    double totalVariance = Matrices.sum(variances);
    int dimensions = data.dimensions();
    double[] sums = new double[n];
    int step = Math.max(256, BLOCK_CELLS / n);
    for (int from = 0; from < p; from += step) {
      View block = data.view().columns(from, Math.min(p, from + step));
      DMatrixRMaj loadings = algebra.multiply(View.of(basis).transpose(), block);
      double[] smoothed =
          algebra.multiply(Matrices.scaledColumns(basis, hat.weights()), View.of(loadings)).data;
      double[] precisions = precisionDiagonal(loadings, hat);
      double[] z = new double[block.columns()];
      for (int row : rows.indices()) {
        block.copyRow(row, z);
        double common = 1 + (totalVariance - g * norms[row]) * perRow / dimensions;
        double inverseCommon = 1 / Math.max(common, LEAST_VARIANCE_RATIO);
        double sum = 0;
        for (int j = 0; j < z.length; j++) {
          double ratio = 1 + (variances[from + j] - g * z[j] * z[j]) * perRow;
          double drop =
              1 - (ratio > LEAST_VARIANCE_RATIO ? ratio : LEAST_VARIANCE_RATIO) * inverseCommon;
          double u = z[j] - smoothed[row * z.length + j];
          sum += u * u * drop / (1 - drop * precisions[j]);
        }
        sums[row] += sum;
      }
    }
    return sums;
  }

  /** ρ times the diagonal of the precision matrix. */
  private static double[] precisionDiagonal(DMatrixRMaj loadings, Hat hat) {
    double[] diagonal = Matrices.filled(loadings.numCols, 1);
    for (int k = 0; k < loadings.numRows; k++) {
      double weight = hat.weights()[k] / hat.energies()[k];
      for (int j = 0; j < diagonal.length; j++) {
        double loading = loadings.unsafe_get(k, j);
        diagonal[j] -= weight * loading * loading;
      }
    }
    return diagonal;
  }
}
