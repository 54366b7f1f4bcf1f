package org.isotrope.table;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * Consecutive rows of a table.
 *
 * @param numbers the columns that are not text, in their order, with NaN for a missing cell. It has
 *     the batch's row count even when it has no column.
 * @param texts the text columns in their order, with the empty string for a missing cell
 */
public record Batch(DMatrixRMaj numbers, List<List<String>> texts) {
  // Large enough for fast products, and small beside any heap.
  private static final int CELLS = 1 << 21;

  public static Batch of(DMatrixRMaj numbers) {
    return new Batch(numbers, List.of());
  }

  /** A batch from whole columns, of which there is at least one. */
  public static Batch ofColumns(List<double[]> numbers, List<List<String>> texts) {
    int rows = numbers.isEmpty() ? texts.get(0).size() : numbers.get(0).length;
    DMatrixRMaj matrix = new DMatrixRMaj(rows, numbers.size());
    for (int j = 0; j < numbers.size(); j++) {
      double[] column = numbers.get(j);
      for (int i = 0; i < rows; i++) {
        matrix.unsafe_set(i, j, column[i]);
      }
    }
    return new Batch(matrix, texts);
  }

  /** How many rows of this width make a good batch. */
  public static int rowsFor(int width) {
    return Math.max(32, Math.min(1 << 16, CELLS / Math.max(1, width)));
  }

  public int rows() {
    return numbers.numRows;
  }

  public Batch slice(int from, int to) {
    int width = numbers.numCols;
    return new Batch(
        DMatrixRMaj.wrap(
            to - from, width, Arrays.copyOfRange(numbers.data, from * width, to * width)),
        texts.stream().map(column -> column.subList(from, to)).toList());
  }
}
