package org.isotrope.kernel;

import java.nio.DoubleBuffer;
import java.util.Objects;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * A matrix as a product sees it: a block of stored numbers, perhaps centred, scaled or transposed.
 * All of that happens while the kernel copies it, so large data is never duplicated.
 */
public final class View {
  private final DMatrixRMaj data;
  private final int firstRow;
  private final int height;
  private final int firstColumn;
  private final int width;
  private final boolean transposed;
  private final @Nullable Scaling scaling;

  private record Scaling(double[] centre, double[] columnFactors, double @Nullable [] rowFactors) {}

  private View(
      DMatrixRMaj data,
      int firstRow,
      int height,
      int firstColumn,
      int width,
      boolean transposed,
      @Nullable Scaling scaling) {
    this.data = data;
    this.firstRow = firstRow;
    this.height = height;
    this.firstColumn = firstColumn;
    this.width = width;
    this.transposed = transposed;
    this.scaling = scaling;
  }

  public static View of(DMatrixRMaj data) {
    return new View(data, 0, data.numRows, 0, data.numCols, false, null);
  }

  /** The matrix of (x[i][j] − centre[j]) · columnFactors[j]. */
  public static View scaled(DMatrixRMaj data, double[] centre, double[] columnFactors) {
    return scaled(data, centre, columnFactors, null);
  }

  /** The matrix of (x[i][j] − centre[j]) · columnFactors[j] · rowFactors[i]. */
  public static View scaled(
      DMatrixRMaj data, double[] centre, double[] columnFactors, double @Nullable [] rowFactors) {
    return new View(
        data,
        0,
        data.numRows,
        0,
        data.numCols,
        false,
        new Scaling(centre, columnFactors, rowFactors));
  }

  public int rows() {
    return transposed ? width : height;
  }

  public int columns() {
    return transposed ? height : width;
  }

  public View transpose() {
    return new View(data, firstRow, height, firstColumn, width, !transposed, scaling);
  }

  public View rows(int from, int to) {
    Objects.checkFromToIndex(from, to, rows());
    return transposed
        ? new View(data, firstRow, height, firstColumn + from, to - from, true, scaling)
        : new View(data, firstRow + from, to - from, firstColumn, width, false, scaling);
  }

  public View columns(int from, int to) {
    return transpose().rows(from, to).transpose();
  }

  public DMatrixRMaj copy() {
    DMatrixRMaj stored = new DMatrixRMaj(height, width);
    for (int row = 0; row < height; row++) {
      copyStoredRow(row, stored.data, row * width);
    }
    return transposed ? CommonOps_DDRM.transpose(stored, null) : stored;
  }

  /** Copies a row, which is slower when the view is transposed. */
  public void copyRow(int row, double[] target) {
    if (transposed) {
      System.arraycopy(rows(row, row + 1).transpose().copy().data, 0, target, 0, height);
    } else {
      copyStoredRow(row, target, 0);
    }
  }

  boolean isTransposed() {
    return transposed;
  }

  /** The distance between rows after {@link #pack}. */
  int stride() {
    return Math.max(1, width);
  }

  /** Writes the rows as they are stored: BLAS takes the transposition as a flag. */
  void pack(DoubleBuffer target) {
    double[] line = new double[scaling == null ? 0 : width];
    for (int row = 0; row < height; row++) {
      if (scaling == null) {
        target.put(row * width, data.data, (firstRow + row) * data.numCols + firstColumn, width);
      } else {
        copyStoredRow(row, line, 0);
        target.put(row * width, line);
      }
    }
  }

  private void copyStoredRow(int row, double[] target, int offset) {
    System.arraycopy(
        data.data, (firstRow + row) * data.numCols + firstColumn, target, offset, width);
    if (scaling == null) {
      return;
    }
    double[] centre = scaling.centre();
    double[] factors = scaling.columnFactors();
    double[] rowFactors = scaling.rowFactors();
    double rowFactor = rowFactors == null ? 1 : rowFactors[firstRow + row];
    for (int j = 0; j < width; j++) {
      target[offset + j] =
          (target[offset + j] - centre[firstColumn + j]) * factors[firstColumn + j] * rowFactor;
    }
  }
}
