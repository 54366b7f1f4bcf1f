package org.isotrope.operation.mrcd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.covariance.Standardisation;
import org.isotrope.kernel.Matrices;
import org.isotrope.operation.data.Dataset;
import org.isotrope.robust.OrderStatistics;
import org.isotrope.robust.OutlierTest;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.TableSink;

/** The columns that contribute most to the distances of some rows. */
final class Contributions {
  static final List<Column> COLUMNS =
      List.of(
          Column.text("row"),
          Column.integer("rank"),
          Column.text("column"),
          Column.number("share"),
          Column.number("value"),
          Column.number("robust_z"));

  private final Dataset data;
  private final Standardisation robustUnits;
  private final OutlierTest test;

  /** A column's share of a row's squared distance, and its place among that row's columns. */
  record Entry(int row, int rank, int column, double share) {}

  Contributions(Dataset data, Standardisation robustUnits, OutlierTest test) {
    this.data = data;
    this.robustUnits = robustUnits;
    this.test = test;
  }

  /** For each of the rows, up to {@code count} columns, the largest share first. */
  List<Entry> of(int[] rows, int count, Job job) {
    List<Entry> entries = new ArrayList<>();
    if (rows.length == 0) {
      return entries;
    }
    DMatrixRMaj shares = test.shares(Matrices.pickRows(data.values(), rows), job);
    for (int i = 0; i < rows.length; i++) {
      double[] row = Matrices.pickRows(shares, new int[] {i}).data;
      int[] top = OrderStatistics.largest(row, Math.min(count, row.length));
      for (int k = 0; k < top.length && row[top[k]] > 0; k++) {
        entries.add(new Entry(rows[i], k + 1, top[k], row[top[k]]));
      }
    }
    return entries;
  }

  void write(int[] rows, int count, TableSink sink, Job job) {
    int step = Batch.rowsFor(data.columns().size());
    for (int from = 0; from < rows.length; from += step) {
      job.progress((double) from / rows.length, "Finding the columns behind the outliers");
      List<Entry> entries =
          of(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + step)), count, job);
      sink.write(
          Batch.ofColumns(
              List.of(
                  entries.stream().mapToDouble(Entry::rank).toArray(),
                  entries.stream().mapToDouble(Entry::share).toArray(),
                  entries.stream().mapToDouble(this::value).toArray(),
                  entries.stream().mapToDouble(this::robustZ).toArray()),
              List.of(
                  entries.stream().map(entry -> data.rowNames().get(entry.row())).toList(),
                  entries.stream().map(entry -> data.columns().get(entry.column())).toList())));
    }
  }

  private double value(Entry entry) {
    return data.values().get(entry.row(), entry.column());
  }

  private double robustZ(Entry entry) {
    int j = entry.column();
    return (value(entry) - robustUnits.centre()[j]) / robustUnits.scale()[j];
  }
}
