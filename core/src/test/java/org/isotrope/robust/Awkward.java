package org.isotrope.robust;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.testing.Fixtures;

/** Tables that trouble robust estimators. The first column always varies. */
public enum Awkward {
  GAUSSIAN,
  BINARY,
  ROUNDED,
  MOSTLY_ZERO,
  CONSTANT_COLUMNS,
  DUPLICATED_COLUMNS,
  DUPLICATED_ROWS,
  MOSTLY_ONE_ROW,
  TINY,
  HUGE,
  ONE_HUGE_VALUE;

  public DMatrixRMaj table(int n, int p, long seed) {
    DMatrixRMaj noise = Fixtures.gaussian(n, p, seed);
    noise.set(0, 0, -1.5);
    noise.set(1, 0, 1.5);
    DMatrixRMaj table = new DMatrixRMaj(n, p);
    Arrays.setAll(table.data, k -> cell(noise, k / p, k % p));
    return table;
  }

  private double cell(DMatrixRMaj noise, int row, int column) {
    double value = noise.get(row, column);
    return switch (this) {
      case GAUSSIAN -> value;
      case BINARY -> value > 0 ? 1 : 0;
      case ROUNDED -> Math.rint(value);
      case MOSTLY_ZERO -> value > 1.2 ? value : 0;
      case CONSTANT_COLUMNS -> column % 2 == 1 ? 0.1 : value;
      case DUPLICATED_COLUMNS -> noise.get(row, column / 3);
      case DUPLICATED_ROWS -> noise.get(row / 2, column);
      case MOSTLY_ONE_ROW -> noise.get(Math.min(row, 2), column);
      case TINY -> 1e-120 * value;
      case HUGE -> 1e120 * value;
      case ONE_HUGE_VALUE -> row + column == 0 ? 1e120 : value;
    };
  }
}
