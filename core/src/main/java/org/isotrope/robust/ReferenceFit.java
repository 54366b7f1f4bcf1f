package org.isotrope.robust;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Spectrum;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * The covariance ρ·diag(S) + (1 − ρ)·S of some reference rows, and every row's distance from it. A
 * reference row is measured against the others, so that its distance is that of a new row.
 */
final class ReferenceFit {
  /** Below this share of its robust variance, a column is thin by selection, not by nature. */
  private static final double LEAST_VARIANCE = 0.1;

  /** In squared distance. Rows that are all tied must not make every other value an outlier. */
  private static final double LEAST_TIED_SPREAD = 3;

  private static final double LEAST_VARIANCE_RATIO = 0.05;
  private static final int BLOCK_CELLS = 1 << 19;

  private final RowSet rows;
  private final int m;
  private final double rho;
  private final Standardised data;

  /** Each column's sample variance, in the units of {@link #data}. */
  private final double[] variances;

  private final double[] energies;
  private final double[] hatWeights;

  /** The left singular vectors of the reference rows, with zeros for the other rows. */
  private final DMatrixRMaj basis;

  private final double[] distances;
  private final double[] statistics;
  private final NullDistribution gaussian;

  ReferenceFit(
      Standardised robust, RobustScaling scaling, RowSet rows, double rho, Algebra algebra) {
    this.rows = rows;
    this.rho = rho;
    m = rows.size();
    Standardised centred = robust.centredOn(rows);
    double[] sample = centred.variances(rows);
    double[] diagonal = new double[sample.length];
    Arrays.setAll(
        diagonal, j -> sample[j] + addedVariance(sample[j], scaling.departingShare(j)) / rho);
    data = centred.dividedByRootOf(diagonal);
    variances = new double[sample.length];
    Arrays.setAll(variances, j -> sample[j] / diagonal[j]);

    double[] membership = rows.indicator();
    PrincipalScores axes = PrincipalScores.of(data, membership, algebra);
    energies = Arrays.copyOf(axes.energies(), Math.min(m - 1, axes.energies().length));
    double ridge = ridge();
    hatWeights = Matrices.map(energies, energy -> energy / (energy + ridge));
    double[] origin = new double[energies.length];
    basis =
        View.scaled(
                axes.scores(), origin, Matrices.map(energies, e -> 1 / Math.sqrt(e)), membership)
            .columns(0, energies.length)
            .copy();
    boolean anyTied =
        IntStream.range(0, sample.length).anyMatch(j -> scaling.departingShare(j) > 0);
    gaussian =
        NullDistribution.gaussian(
            hatWeights, m, anyTied ? LEAST_TIED_SPREAD * oddsPerDistance() : 1e-12);

    double[] norms = Matrices.rowSquares(data.view());
    distances = plainDistances(axes.scores(), norms);
    leaveOut(norms, algebra);
    double odds = oddsPerDistance();
    statistics = Matrices.map(distances, distance -> Math.log1p(odds * distance));
  }

  /**
   * Variance that a column gets beyond its sample's, in robust units. A subset tends to hold only
   * the commonest value of a tied column. The addition keeps its other values within two standard
   * deviations, unless fewer than one row in twenty has them.
   */
  private static double addedVariance(double sample, double departingShare) {
    return departingShare > 0
        ? Math.max(1, 0.25 / Math.max(departingShare, 0.05))
        : Math.max(0, LEAST_VARIANCE - sample);
  }

  private double[] plainDistances(DMatrixRMaj scores, double[] norms) {
    double[] inverseRoots =
        Matrices.map(energies, energy -> 1 / Math.sqrt(rho + (1 - rho) * energy / (m - 1)));
    double[] plain = Matrices.rowSquares(Matrices.scaledColumns(scores, inverseRoots));
    if (energies.length < data.dimensions()) {
      double[] spanned = Matrices.rowSquares(View.of(scores).columns(0, energies.length));
      Arrays.setAll(plain, i -> plain[i] + Math.max(0, norms[i] - spanned[i]) / rho);
    }
    return plain;
  }

  /** Takes each reference row out of the mean and covariance, and then out of the diagonal. */
  private void leaveOut(double[] norms, Algebra algebra) {
    double[] corrections = diagonalCorrections(norms, algebra);
    double g = m / (m - 1.0);
    for (int row : rows.indices()) {
      double remaining = Math.max(1 - (1 - rho) / (m - 1) * g * distances[row], 1e-14);
      double growth = g * g / remaining;
      distances[row] =
          Math.max(0, growth * (distances[row] + corrections[row] / (rho * remaining)));
    }
  }

  /**
   * A row also helped to set each column's scale. In wide data that shortens its distance by more
   * than the distances' whole spread. With u the row times the precision matrix P, lowering
   * diagonal entry j by δ adds uⱼ²δ / (1 − δPⱼⱼ). A change common to all columns is left out, since
   * it would move the other rows' distances alike.
   */
  private double[] diagonalCorrections(double[] norms, Algebra algebra) {
    int n = rows.total();
    int p = variances.length;
    double g = m / (m - 1.0);
    double perRow = 1.0 / (m - 2);
    double totalVariance = Matrices.sum(variances);
    int dimensions = data.dimensions();
    double[] sums = new double[n];
    int step = Math.max(256, BLOCK_CELLS / n);
    for (int from = 0; from < p; from += step) {
      View block = data.view().columns(from, Math.min(p, from + step));
      DMatrixRMaj loadings = algebra.multiply(View.of(basis).transpose(), block);
      double[] smoothed =
          algebra.multiply(Matrices.scaledColumns(basis, hatWeights), View.of(loadings)).data;
      double[] precisions = precisionDiagonal(loadings);
      double[] z = new double[block.columns()];
      for (int row : rows.indices()) {
        block.copyRow(row, z);
        double common = 1 + (totalVariance - g * norms[row]) * perRow / dimensions;
        double inverseCommon = 1 / Math.max(common, LEAST_VARIANCE_RATIO);
        double sum = 0;
        for (int j = 0; j < z.length; j++) {
          double ratio = 1 + (variances[from + j] - g * z[j] * z[j]) * perRow;
          double drop =
              1 - (ratio > LEAST_VARIANCE_RATIO ? ratio : LEAST_VARIANCE_RATIO) * inverseCommon;
          double u = z[j] - smoothed[row * z.length + j];
          sum += u * u * drop / (1 - drop * precisions[j]);
        }
        sums[row] += sum;
      }
    }
    return sums;
  }

  /** ρ times the diagonal of the precision matrix. */
  private double[] precisionDiagonal(DMatrixRMaj loadings) {
    double[] diagonal = Matrices.filled(loadings.numCols, 1);
    for (int k = 0; k < energies.length; k++) {
      double weight = hatWeights[k] / energies[k];
      for (int j = 0; j < diagonal.length; j++) {
        double loading = loadings.unsafe_get(k, j);
        diagonal[j] -= weight * loading * loading;
      }
    }
    return diagonal;
  }

  RowSet rows() {
    return rows;
  }

  /** The fit as a model for new rows. */
  FactoredCovariance covariance(Algebra algebra) {
    return FactoredCovariance.of(
        data.units(), Spectrum.of(data.weighted(rows.indicator()), m - 1, algebra), 1 - rho, rho);
  }

  /** What ρ amounts to beside the reference rows' sums of squares. */
  double ridge() {
    return rho * (m - 1) / (1 - rho);
  }

  double[] energies() {
    return energies;
  }

  double[] hatWeights() {
    return hatWeights;
  }

  /** The left singular vectors of the reference rows. */
  DMatrixRMaj basis() {
    return Matrices.pickRows(basis, rows.indices());
  }

  /** Turns a squared distance into leverage / (1 − leverage). */
  double oddsPerDistance() {
    return (1 - rho) / m;
  }

  double[] distances() {
    return distances;
  }

  /** log(1 + odds) for every row: Bartlett's transform, under which the null is nearly gamma. */
  double[] statistics() {
    return statistics;
  }

  NullDistribution gaussian() {
    return gaussian;
  }
}
