package org.isotrope.cli.read;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.table.Rows;

/** Keeps a spreadsheet's last row of totals or means from being taken for an observation. */
final class TotalsCheck {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)(grand |column )?(totals?|totale|sum|summe|somme|gesamt|mean|average|avg):?");
  private static final int COLUMNS = 8;
  private static final double TOLERANCE = 0.01;

  private final double[] sums;
  private final double[] last;
  private String lastName = "";
  private long rows;

  TotalsCheck(int width) {
    sums = new double[Math.min(width, COLUMNS)];
    last = new double[sums.length];
  }

  void add(Rows next) {
    DMatrixRMaj numbers = next.cells().numbers();
    for (int row = 0; row < numbers.numRows; row++) {
      for (int j = 0; j < sums.length; j++) {
        sums[j] += Double.isNaN(last[j]) ? 0 : last[j];
        last[j] = numbers.unsafe_get(row, j);
      }
    }
    rows += numbers.numRows;
    lastName = next.names().get(numbers.numRows - 1);
  }

  /** A sample may be called Total too, so the row must also add up. */
  void check(String file) {
    long matches =
        IntStream.range(0, sums.length)
            .filter(j -> isNear(last[j], sums[j]) || isNear(last[j], sums[j] / (double) (rows - 1)))
            .count();
    if (rows > 2 && 2 * matches > sums.length && NAME.matcher(lastName).matches()) {
      throw new InputException(
          "In "
              + file
              + ", the last row (\""
              + lastName
              + "\") sums up the others. Remove it, or"
              + " rename it if it is an observation.");
    }
  }

  private static boolean isNear(double value, double expected) {
    return Math.abs(value - expected) <= TOLERANCE * Math.abs(expected);
  }
}
