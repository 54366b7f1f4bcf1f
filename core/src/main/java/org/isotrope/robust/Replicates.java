package org.isotrope.robust;

import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Matrices;

/**
 * Rows that are near copies of one another. In many dimensions a copy gives its twin away, so both
 * look far closer to the rest than any new row would, and rows without a twin look like outliers.
 * The outlier test therefore counts each set of copies once.
 */
final class Replicates {
  /** In a larger table with few columns, one row has too little leverage to matter. */
  private static final int ALWAYS_SEARCHED = 500;

  private static final int ROWS_PER_DIMENSION = 4;

  private final int[] representatives;
  private final RowSet distinct;

  private Replicates(int[] representatives) {
    this.representatives = representatives;
    distinct = RowSet.where(representatives.length, row -> representatives[row] == row);
  }

  /** Nothing if there are no copies, or if too few rows would be left. */
  static Optional<Replicates> find(SearchSpace space) {
    int n = space.rows();
    DMatrixRMaj coordinates = space.coordinates();
    if (n > Math.max(ALWAYS_SEARCHED, ROWS_PER_DIMENSION * coordinates.numCols)) {
      return Optional.empty();
    }
    DMatrixRMaj products =
        space
            .algebra()
            .gram(
                Matrices.scaledColumns(coordinates, Matrices.map(space.precisions(), Math::sqrt))
                    .transpose());
    double limit = limit(products);
    // An order that depends neither on the table's order nor on how far out a row is.
    double[] arbitrary =
        Matrices.pickColumns(coordinates, new int[] {coordinates.numCols / 2}).data;
    int[] order = OrderStatistics.ascending(Matrices.map(arbitrary, Math::abs));
    int[] representatives = new int[n];
    for (int place = 0; place < n; place++) {
      int row = order[place];
      representatives[row] = row;
      for (int earlier = 0; earlier < place && representatives[row] == row; earlier++) {
        int other = order[earlier];
        if (representatives[other] == other && separation(products, row, other) < limit) {
          representatives[row] = other;
        }
      }
    }
    Replicates replicates = new Replicates(representatives);
    int left = replicates.distinct.size();
    return left < n && left >= MrcdOptions.FEWEST_ROWS ? Optional.of(replicates) : Optional.empty();
  }

  /**
   * The squared separation below which two rows are copies: well under that of the closest tenth of
   * pairs, and six standard deviations under the mean on the cube-root scale, where it is normal.
   * In few dimensions that is negative, as close pairs are then ordinary.
   */
  private static double limit(DMatrixRMaj products) {
    int n = products.numRows;
    double[] pairs = new double[(int) ((long) n * (n - 1) / 2)];
    int count = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        pairs[count++] = separation(products, i, j);
      }
    }
    double quartile = OrderStatistics.select(pairs, count, count / 4);
    double decile = OrderStatistics.select(pairs, count / 4 + 1, count / 10);
    double deviation = (Math.cbrt(quartile) - Math.cbrt(decile)) / (1.2816 - 0.6745);
    double unlikely = Math.pow(Math.cbrt(decile) - (6 - 1.2816) * deviation, 3);
    return Math.min(0.6 * decile, unlikely);
  }

  private static double separation(DMatrixRMaj products, int i, int j) {
    return Math.max(
        0, products.unsafe_get(i, i) + products.unsafe_get(j, j) - 2 * products.unsafe_get(i, j));
  }

  /** One row of each set of copies, and every row that has none. */
  RowSet distinct() {
    return distinct;
  }

  /** A value for every row, from one for each distinct row. */
  double[] spread(double[] values) {
    double[] all = new double[representatives.length];
    Arrays.setAll(
        all, row -> values[Arrays.binarySearch(distinct.indices(), representatives[row])]);
    return all;
  }
}
