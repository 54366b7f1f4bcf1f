package org.isotrope.operation.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Lazy;
import org.isotrope.kernel.Matrices;
import org.isotrope.robust.OrderStatistics;
import org.isotrope.table.Batch;
import org.isotrope.table.Rows;
import org.isotrope.table.Selection;
import org.isotrope.table.TableSink;
import org.isotrope.table.TableSource;

/** A table's variables in memory, finite and without gaps, and the way back to the table's rows. */
public final class Dataset {
  private final String name;
  private final List<String> columns;
  private final Rows rows;
  private final int[] usable;
  private final int tableRows;

  private Dataset(String name, List<String> columns, Rows rows, int[] usable, int tableRows) {
    this.name = name;
    this.columns = columns;
    this.rows = rows;
    this.usable = usable;
    this.tableRows = tableRows;
  }

  /** Reads the variables, and as text the {@code labels}: columns such as a group. */
  public static Dataset read(
      TableSource source, Variables variables, List<String> labels, Missing policy, Job job) {
    Rows all =
        WholeTable.read(
            source,
            new Selection(variables.indices(variables.names()), variables.indices(labels)),
            job);
    DMatrixRMaj numbers = all.cells().numbers();
    Gaps gaps = new Gaps(source.name(), variables.names(), policy);
    int[] usable = gaps.usableRows(all.names(), numbers, new Lazy<>(() -> medians(numbers)));
    if (usable.length == 0) {
      throw new InputException(
          numbers.numRows == 0
              ? source.name() + " has no rows."
              : "Every row of "
                  + source.name()
                  + " has a missing value. Leave out the columns with gaps, or set "
                  + DataSettings.MISSING
                  + " to fill.");
    }
    gaps.report(job);
    Rows kept =
        usable.length == numbers.numRows
            ? all
            : new Rows(
                pick(all.names(), usable),
                new Batch(
                    Matrices.pickRows(numbers, usable),
                    all.cells().texts().stream().map(column -> pick(column, usable)).toList()));
    return new Dataset(source.name(), variables.names(), kept, usable, numbers.numRows);
  }

  public String name() {
    return name;
  }

  public List<String> columns() {
    return columns;
  }

  /** The usable rows. Every index that this class takes or gives refers to these. */
  public DMatrixRMaj values() {
    return rows.cells().numbers();
  }

  public List<String> rowNames() {
    return rows.names();
  }

  /** A label column, by its place among those asked for. */
  public List<String> labels(int place) {
    return rows.cells().texts().get(place);
  }

  public int skippedRows() {
    return tableRows - usable.length;
  }

  /** The rows of each value of a label column, in order of first appearance. */
  public Map<String, int[]> groups(int place) {
    Map<String, IntStream.Builder> members = new LinkedHashMap<>();
    List<String> labels = labels(place);
    for (int row = 0; row < labels.size(); row++) {
      if (labels.get(row).isBlank()) {
        throw new InputException(
            "In "
                + name
                + ", row "
                + (usable[row] + 1)
                + " has no group. Give it one, or remove the row.");
      }
      members.computeIfAbsent(labels.get(row), label -> IntStream.builder()).add(row);
    }
    Map<String, int[]> groups = new LinkedHashMap<>();
    members.forEach((label, builder) -> groups.put(label, builder.build().toArray()));
    return groups;
  }

  /** Runs a fit on these rows, and puts the table's name before what the estimator refuses. */
  public <T> T explaining(Supplier<T> fit) {
    try {
      return fit.get();
    } catch (InputException e) {
      throw new InputException(name + ": " + e.getMessage(), e);
    }
  }

  /** Writes one result for each row of the table, from one for each usable row. */
  public void write(TableSink sink, Batch results) {
    sink.write(Gaps.spread(results, usable, tableRows));
  }

  /**
   * Like {@link #write(TableSink, Batch)}, for wide results that are computed a range at a time.
   */
  public void write(TableSink sink, BiFunction<Integer, Integer, DMatrixRMaj> results, Job job) {
    int step = Batch.rowsFor(columns.size());
    int written = 0;
    for (int from = 0; from < usable.length; from += step) {
      job.progress((double) from / usable.length, "Writing the result");
      int to = Math.min(usable.length, from + step);
      int first = written;
      written = to == usable.length ? tableRows : usable[to];
      int[] places = Arrays.stream(usable, from, to).map(row -> row - first).toArray();
      sink.write(
          Gaps.spread(
              Batch.of(requireFinite(results.apply(from, to), name)), places, written - first));
    }
  }

  /** Refuses results that overflowed. */
  public static DMatrixRMaj requireFinite(DMatrixRMaj results, String table) {
    for (int i = 0; i < results.getNumElements(); i++) {
      if (!Double.isFinite(results.data[i])) {
        throw new InputException(
            "A result for "
                + table
                + " is too large for a double. Give the columns in other units.");
      }
    }
    return results;
  }

  private static List<String> pick(List<String> values, int[] indices) {
    return Arrays.stream(indices).mapToObj(values::get).toList();
  }

  private static double[] medians(DMatrixRMaj numbers) {
    double[] medians = new double[numbers.numCols];
    double[] present = new double[numbers.numRows];
    for (int j = 0; j < medians.length; j++) {
      int count = 0;
      for (int i = 0; i < numbers.numRows; i++) {
        if (Double.isFinite(numbers.unsafe_get(i, j))) {
          present[count++] = numbers.unsafe_get(i, j);
        }
      }

      medians[j] = count == 0 ? Double.NaN : OrderStatistics.median(Arrays.copyOf(present, count));
    }
    return medians;
  }
}
