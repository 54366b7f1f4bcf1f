package org.isotrope.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A matrix in colour: red above zero, blue below. A large one is shown by a sample. */
public final class HeatMap extends Figure<HeatMap> {
  public static final int MOST_SHOWN = 80;

  private final List<String> rows;
  private final List<String> columns;
  private final Cells cells;
  private double limit = Double.NaN;

  /** The entries of a matrix, which need not exist as a whole. */
  @FunctionalInterface
  public interface Cells {
    double get(int row, int column);
  }

  /** Only the cells at {@link #sample} of the rows and of the columns are asked for. */
  public HeatMap(String title, List<String> rows, List<String> columns, Cells cells) {
    super(title);
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
  }

  /** The evenly spaced indices that are shown of so many. Averaging would fade the diagonal. */
  public static int[] sample(int size) {
    int shown = Math.min(size, MOST_SHOWN);
    return IntStream.range(0, shown)
        .map(i -> (int) ((long) i * (size - 1) / Math.max(1, shown - 1)))
        .toArray();
  }

  /** Fixes the colours to run from −limit to limit, in place of the largest entry. */
  public HeatMap limit(double fullColour) {
    limit = fullColour;
    return this;
  }

  @Override
  HeatMap self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return rows.isEmpty() || columns.isEmpty();
  }

  @Override
  String writeBody(Html page) {
    int[] down = sample(rows.size());
    int[] across = sample(columns.size());
    List<double[]> values =
        Arrays.stream(down)
            .mapToObj(
                row ->
                    Arrays.stream(across).mapToDouble(column -> cells.get(row, column)).toArray())
            .toList();
    page.chart(
        Map.of(
            "kind",
            "heatMap",
            "rows",
            Arrays.stream(down).mapToObj(rows::get).toList(),
            "columns",
            Arrays.stream(across).mapToObj(columns::get).toList(),
            "values",
            values,
            "limit",
            limit));
    return down.length == rows.size() && across.length == columns.size()
        ? ""
        : String.format(
            Locale.ROOT,
            "An evenly spaced %d × %d of the %,d × %,d entries are shown.",
            down.length,
            across.length,
            rows.size(),
            columns.size());
  }
}
