package org.isotrope.robust;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.covariance.Standardisation;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** Data seen as (x − centre) · factor, without a copy. A factor of 0 leaves a column out. */
final class Standardised {
  private final DMatrixRMaj data;
  private final double[] centre;
  private final double[] factors;

  Standardised(DMatrixRMaj data, double[] centre, double[] factors) {
    this.data = data;
    this.centre = centre;
    this.factors = factors;
  }

  static Standardised asIs(DMatrixRMaj data) {
    return new Standardised(data, new double[data.numCols], Matrices.filled(data.numCols, 1));
  }

  double[] centre() {
    return centre;
  }

  double[] factors() {
    return factors;
  }

  int dimensions() {
    return (int) Arrays.stream(factors).filter(factor -> factor > 0).count();
  }

  Standardisation units() {
    return new Standardisation(
        centre, Matrices.map(factors, factor -> factor == 0 ? 0 : 1 / factor));
  }

  View view() {
    return View.scaled(data, centre, factors);
  }

  View weighted(double[] rowFactors) {
    return View.scaled(data, centre, factors, rowFactors);
  }

  /** The same units, centred on the mean of these rows. */
  Standardised centredOn(RowSet rows) {
    int width = centre.length;
    double[] mean = new double[width];
    double share = 1.0 / rows.size();
    for (int position = 0; position < rows.size(); position++) {
      int offset = rows.get(position) * width;
      for (int j = 0; j < width; j++) {
        mean[j] += (data.data[offset + j] - centre[j]) * share;
      }
    }
    Arrays.setAll(mean, j -> centre[j] + mean[j]);
    return new Standardised(data, mean, factors);
  }

  /** Each column's sum of squares over these rows, divided by their number less one. */
  double[] variances(RowSet rows) {
    double[] variances = new double[centre.length];
    double[] row = new double[centre.length];
    View view = view();
    for (int position = 0; position < rows.size(); position++) {
      view.copyRow(rows.get(position), row);
      for (int j = 0; j < row.length; j++) {
        variances[j] += row[j] * row[j];
      }
    }
    return Matrices.map(variances, sum -> sum / (rows.size() - 1));
  }

  /** The same centre, with each column divided by the square root of its entry. */
  Standardised dividedByRootOf(double[] variances) {
    double[] divided = new double[factors.length];
    Arrays.setAll(divided, j -> factors[j] / Math.sqrt(variances[j]));
    return new Standardised(data, centre, divided);
  }
}
