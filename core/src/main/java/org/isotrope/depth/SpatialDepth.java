package org.isotrope.depth;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * 1 − ‖mean of the unit vectors from a row to the reference rows‖. With wⱼ = 1 / ‖yⱼ − x‖, their
 * sum is Σwⱼyⱼ − xΣwⱼ, so both the lengths and the sums come from matrix products.
 */
final class SpatialDepth {
  /** A pair nearer than this, relative to its squared norms, would lose digits in the products. */
  private static final double NEAR = 1e-6;

  private static final int BLOCK_ROWS = 128;
  private static final int BLOCK_REFERENCES = 1024;

  private final View reference;
  private final double[] referenceSquares;
  private final Algebra algebra;

  private SpatialDepth(View reference, Algebra algebra) {
    this.reference = reference;
    this.algebra = algebra;
    referenceSquares = Matrices.rowSquares(reference);
  }

  static double[] of(View rows, View reference, Algebra algebra) {
    SpatialDepth spatial = new SpatialDepth(reference, algebra);
    double[] depths = new double[rows.rows()];
    algebra
        .job()
        .forRanges(
            depths.length,
            BLOCK_ROWS,
            (from, to) -> {
              double[] squares = Matrices.rowSquares(View.of(spatial.sums(rows.rows(from, to))));
              for (int i = from; i < to; i++) {
                depths[i] = Math.max(0, 1 - Math.sqrt(squares[i - from]) / reference.rows());
              }
            });
    return depths;
  }

  private DMatrixRMaj sums(View rows) {
    int p = rows.columns();
    double[] squares = Matrices.rowSquares(rows);
    DMatrixRMaj sums = new DMatrixRMaj(rows.rows(), p);
    double[] row = new double[p];
    for (int from = 0; from < reference.rows(); from += BLOCK_REFERENCES) {
      View block = reference.rows(from, Math.min(reference.rows(), from + BLOCK_REFERENCES));
      DMatrixRMaj weights = algebra.multiply(rows, block.transpose());
      for (int i = 0; i < squares.length; i++) {
        rows.copyRow(i, row);
        double total = 0;
        for (int j = 0; j < weights.numCols; j++) {
          double norms = squares[i] + referenceSquares[from + j];
          double square = norms - 2 * weights.unsafe_get(i, j);
          double weight = 0;
          if (square > NEAR * norms) {
            weight = 1 / Math.sqrt(square);
          } else {
            addUnitVector(row, from + j, sums.data, i * p);
          }
          weights.unsafe_set(i, j, weight);
          total += weight;
        }
        for (int k = 0; k < p; k++) {
          sums.data[i * p + k] -= total * row[k];
        }
      }
      CommonOps_DDRM.addEquals(sums, algebra.multiply(View.of(weights), block));
    }
    return sums;
  }

  private void addUnitVector(double[] row, int towards, double[] sum, int offset) {
    double[] step = new double[row.length];
    reference.copyRow(towards, step);
    double square = 0;
    for (int k = 0; k < step.length; k++) {
      step[k] -= row[k];
      square += step[k] * step[k];
    }
    double factor = square > 0 ? 1 / Math.sqrt(square) : 0;
    for (int k = 0; k < step.length; k++) {
      sum[offset + k] += factor * step[k];
    }
  }
}
