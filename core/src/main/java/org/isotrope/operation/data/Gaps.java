package org.isotrope.operation.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.kernel.Matrices;
import org.isotrope.table.Batch;

/** Applies the missing-value setting to a table's rows, and tells the user what it did. */
public final class Gaps {
  private final String table;
  private final List<String> columns;
  private final Missing policy;
  private final List<String> examples = new ArrayList<>();
  private long rowsSeen;
  private long rowsWithGaps;

  public Gaps(String table, List<String> columns, Missing policy) {
    this.table = table;
    this.columns = columns;
    this.policy = policy;
  }

  /**
   * Checks the next rows and fills their gaps in place if the policy says so.
   *
   * @param filling the value for a gap in each column; only asked for when there is a gap to fill
   * @return the indices of the rows to compute on
   */
  public int[] usableRows(List<String> names, DMatrixRMaj numbers, Supplier<double[]> filling) {
    int[] usable = new int[numbers.numRows];
    int count = 0;
    for (int row = 0; row < numbers.numRows; row++) {
      boolean complete = isComplete(names.get(row), numbers, row);
      if (!complete) {
        if (rowsWithGaps++ < 3) {
          examples.add(names.get(row));
        }
        if (policy == Missing.FILL) {
          fill(numbers, row, filling.get());
        }
      }
      if (complete || policy == Missing.FILL) {
        usable[count++] = row;
      }
    }
    rowsSeen += numbers.numRows;
    return Arrays.copyOf(usable, count);
  }

  public long rowsWithGaps() {
    return rowsWithGaps;
  }

  /** Warns of the rows that were skipped or filled, if there were any. */
  public void report(Job job) {
    if (rowsWithGaps > 0) {
      job.warn(
          table
              + " has missing values in "
              + Words.count(rowsWithGaps, "row")
              + ", beginning with "
              + Words.some(examples)
              + (policy == Missing.FILL
                  ? ". They were filled in."
                  : ". Such rows were skipped, and their results are missing."));
    }
  }

  /** Results for all rows from those for the usable ones, with missing cells in between. */
  public static Batch spread(Batch results, int[] usable, int rows) {
    if (usable.length == rows) {
      return results;
    }
    int width = results.numbers().numCols;
    DMatrixRMaj numbers = DMatrixRMaj.wrap(rows, width, Matrices.filled(rows * width, Double.NaN));
    List<List<String>> texts = new ArrayList<>();
    results.texts().forEach(column -> texts.add(new ArrayList<>(Collections.nCopies(rows, ""))));
    for (int i = 0; i < usable.length; i++) {
      System.arraycopy(results.numbers().data, i * width, numbers.data, usable[i] * width, width);
      for (int j = 0; j < texts.size(); j++) {
        texts.get(j).set(usable[i], results.texts().get(j).get(i));
      }
    }
    return new Batch(numbers, texts);
  }

  private boolean isComplete(String name, DMatrixRMaj numbers, int row) {
    boolean complete = true;
    for (int j = 0; j < numbers.numCols; j++) {
      double value = numbers.unsafe_get(row, j);
      if (Double.isFinite(value)) {
        continue;
      }
      if (Double.isInfinite(value)) {
        throw new InputException(place(name, row, j) + " is infinite. Correct or empty that cell.");
      }
      if (policy == Missing.FAIL) {
        throw new InputException(
            place(name, row, j)
                + " is missing. Fill it in, or set "
                + DataSettings.MISSING
                + " to skip or fill.");
      }
      complete = false;
    }
    return complete;
  }

  private String place(String name, int row, int column) {
    String number = Long.toString(rowsSeen + row + 1);
    return "In "
        + table
        + ", the value in row "
        + number
        + (name.equals(number) ? "" : " (\"" + name + "\")")
        + ", column \""
        + columns.get(column)
        + "\"";
  }

  private void fill(DMatrixRMaj numbers, int row, double[] filling) {
    for (int j = 0; j < numbers.numCols; j++) {
      if (Double.isNaN(numbers.unsafe_get(row, j))) {
        if (Double.isNaN(filling[j])) {
          throw new InputException(
              "In "
                  + table
                  + ", column \""
                  + columns.get(j)
                  + "\" has no value at all. Leave it out with "
                  + DataSettings.EXCLUDE
                  + ".");
        }
        numbers.unsafe_set(row, j, filling[j]);
      }
    }
  }
}
