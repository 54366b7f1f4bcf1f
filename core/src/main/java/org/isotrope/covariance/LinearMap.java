package org.isotrope.covariance;

import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.model.Fields;

/** The matrix M in x·M, written out or kept in factors. */
public sealed interface LinearMap {
  int outputs();

  /** The floating-point operations that one row costs. */
  double workPerRow();

  DMatrixRMaj apply(View rows, Algebra algebra);

  /** Some rows of M itself. */
  DMatrixRMaj rows(int from, int to, Algebra algebra);

  Fields toFields();

  static LinearMap from(Fields fields) {
    return fields.has("matrix")
        ? new Dense(fields.matrix("matrix"))
        : new Factored(
            fields.matrix("vectors"), fields.vector("weights"), fields.number("diagonal"));
  }

  /** M as it is. */
  record Dense(DMatrixRMaj matrix) implements LinearMap {
    @Override
    public int outputs() {
      return matrix.numCols;
    }

    @Override
    public double workPerRow() {
      return 2.0 * matrix.getNumElements();
    }

    @Override
    public DMatrixRMaj apply(View rows, Algebra algebra) {
      return algebra.multiply(rows, View.of(matrix));
    }

    @Override
    public DMatrixRMaj rows(int from, int to, Algebra algebra) {
      return View.of(matrix).rows(from, to).copy();
    }

    @Override
    public Fields toFields() {
      return new Fields().put("matrix", matrix);
    }
  }

  /**
   * M = V·diag(weights)·Vᵀ + diagonal·I, with as many of V's first columns as there are weights.
   */
  record Factored(DMatrixRMaj vectors, double[] weights, double diagonal) implements LinearMap {
    @Override
    public int outputs() {
      return vectors.numRows;
    }

    @Override
    public double workPerRow() {
      return 4.0 * vectors.numRows * weights.length;
    }

    @Override
    public DMatrixRMaj apply(View rows, Algebra algebra) {
      DMatrixRMaj projected = algebra.multiply(rows, basis());
      DMatrixRMaj result =
          algebra.multiply(Matrices.scaledColumns(projected, weights), basis().transpose());
      if (diagonal != 0) {
        int width = result.numCols;
        algebra
            .job()
            .forRanges(
                result.numRows,
                Math.max(1, (1 << 18) / width),
                (from, to) -> {
                  double[] row = new double[width];
                  for (int i = from; i < to; i++) {
                    rows.copyRow(i, row);
                    for (int j = 0; j < width; j++) {
                      result.data[i * width + j] += diagonal * row[j];
                    }
                  }
                });
      }
      return result;
    }

    @Override
    public DMatrixRMaj rows(int from, int to, Algebra algebra) {
      DMatrixRMaj result =
          algebra.multiply(
              Matrices.scaledColumns(vectors, weights).rows(from, to), basis().transpose());
      for (int i = from; i < to; i++) {
        result.add(i - from, i, diagonal);
      }
      return result;
    }

    /** The cheaper form for many rows. It is written out only if that is at most twice V's size. */
    public LinearMap cheapest(Algebra algebra) {
      return 2L * weights.length >= vectors.numRows
          ? new Dense(rows(0, vectors.numRows, algebra))
          : this;
    }

    @Override
    public Fields toFields() {
      return new Fields()
          .put("vectors", weights.length == vectors.numCols ? vectors : basis().copy())
          .put("weights", weights)
          .put("diagonal", diagonal);
    }

    private View basis() {
      return View.of(vectors).columns(0, weights.length);
    }
  }
}
