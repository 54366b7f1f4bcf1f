package org.isotrope.report;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.Random;

/** Chooses few enough points to draw quickly, so that the picture keeps its outline. */
final class Thinning {
  static final int MOST_POINTS = 5000;
  private static final int FINEST_GRID = 256;
  private static final int LINE_STEPS = 1000;

  private Thinning() {}

  /** One point for each occupied cell of a grid, so a point that stands alone always stays. */
  static BitSet ofCloud(int[] points, double[] x, double[] y) {
    BitSet kept = all(points);
    Random order = new Random(0);
    for (int grid = FINEST_GRID; kept.cardinality() > MOST_POINTS; grid = grid * 3 / 4) {
      int[] remaining = kept.stream().toArray();
      // Each cell's first point lies at its left edge when x is the row number, which draws
      // stripes.
      shuffle(remaining, order);
      int[] columns = cells(remaining, x, grid);
      int[] rows = cells(remaining, y, grid);
      BitSet taken = new BitSet();
      for (int i = 0; i < remaining.length; i++) {
        int cell = rows[i] * grid + columns[i];
        kept.set(remaining[i], !taken.get(cell));
        taken.set(cell);
      }
    }
    keepExtremes(points, x, kept);
    keepExtremes(points, y, kept);
    return kept;
  }

  /** The lowest and the highest point of each short stretch, and both ends. */
  static BitSet ofLine(int[] points, double[] x, double[] y) {
    if (points.length <= 2 * LINE_STEPS) {
      return all(points);
    }
    BitSet kept = new BitSet();
    int[] steps = cells(points, x, LINE_STEPS);
    int start = 0;
    for (int end = 1; end <= points.length; end++) {
      if (end == points.length || steps[end] != steps[start]) {
        keepExtremes(Arrays.copyOfRange(points, start, end), y, kept);
        start = end;
      }
    }
    keepExtremes(points, x, kept);
    return kept;
  }

  static void keepExtremes(int[] points, double[] values, BitSet kept) {
    Arrays.stream(points).reduce((a, b) -> values[b] < values[a] ? b : a).ifPresent(kept::set);
    Arrays.stream(points).reduce((a, b) -> values[b] > values[a] ? b : a).ifPresent(kept::set);
  }

  private static int[] cells(int[] points, double[] values, int grid) {
    DoubleSummaryStatistics range =
        Arrays.stream(points).mapToDouble(point -> values[point]).summaryStatistics();
    double span = range.getMax() - range.getMin();
    return Arrays.stream(points)
        .map(point -> Math.min(grid - 1, (int) ((values[point] - range.getMin()) / span * grid)))
        .toArray();
  }

  private static void shuffle(int[] points, Random order) {
    for (int i = points.length - 1; i > 0; i--) {
      int j = order.nextInt(i + 1);
      int swapped = points[j];
      points[j] = points[i];
      points[i] = swapped;
    }
  }

  private static BitSet all(int[] points) {
    BitSet all = new BitSet();
    Arrays.stream(points).forEach(all::set);
    return all;
  }
}
