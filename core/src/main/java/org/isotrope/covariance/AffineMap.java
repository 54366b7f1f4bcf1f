package org.isotrope.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** The map from a row x to ((x − offset) ∘ before)·M ∘ after + shift, with ∘ entry by entry. */
public record AffineMap(
    double[] offset, double[] before, LinearMap matrix, double[] after, double[] shift) {
  /** Standardises, then multiplies. */
  public static AffineMap fromData(Standardisation units, LinearMap matrix) {
    int outputs = matrix.outputs();
    return new AffineMap(
        units.centre(),
        units.inverseScale(),
        matrix,
        Matrices.filled(outputs, 1),
        new double[outputs]);
  }

  /** Multiplies rows of this many columns, then goes back to the data's units. */
  public static AffineMap toData(int inputs, LinearMap matrix, Standardisation units) {
    return new AffineMap(
        new double[inputs], Matrices.filled(inputs, 1), matrix, units.scale(), units.centre());
  }

  public int inputs() {
    return offset.length;
  }

  public int outputs() {
    return after.length;
  }

  public DMatrixRMaj apply(DMatrixRMaj rows, Job job) {
    return apply(rows, 0, rows.numRows, job);
  }

  public DMatrixRMaj apply(DMatrixRMaj rows, int from, int to, Job job) {
    if (rows.numCols != inputs()) {
      throw new InputException(
          "The model takes " + inputs() + " columns, not " + rows.numCols + ".");
    }
    Algebra algebra = Algebra.forWork(job, rows.numRows * matrix.workPerRow());
    return finish(
        matrix.apply(View.scaled(rows, offset, before).rows(from, to), algebra), after, shift, job);
  }

  /** Some rows of the whole linear part, diag(before)·M·diag(after). */
  public DMatrixRMaj matrixRows(int from, int to, Job job) {
    DMatrixRMaj rows = matrix.rows(from, to, Algebra.forWork(job, inputs() * matrix.workPerRow()));
    CommonOps_DDRM.multRows(Arrays.copyOfRange(before, from, to), rows);
    CommonOps_DDRM.multCols(rows, after);
    return rows;
  }

  /** Scales and shifts the columns in place. */
  static DMatrixRMaj finish(DMatrixRMaj rows, double[] after, double[] shift, Job job) {
    int width = rows.numCols;
    if (IntStream.range(0, width).allMatch(j -> after[j] == 1 && shift[j] == 0)) {
      return rows;
    }
    job.forRanges(
        rows.numRows,
        Math.max(1, (1 << 18) / width),
        (from, to) -> {
          for (int i = from; i < to; i++) {
            for (int j = 0; j < width; j++) {
              rows.data[i * width + j] = rows.data[i * width + j] * after[j] + shift[j];
            }
          }
        });
    return rows;
  }
}
