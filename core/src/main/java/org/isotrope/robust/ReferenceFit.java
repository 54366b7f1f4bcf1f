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

  private final RowSet rows;
  private final int m;
  private final double rho;
  private final Standardised data;

  /** Each column's sample variance, in the units of {@link #data}. */
  private final double[] variances;

  private final Hat hat;
  private final double[] distances;
  private final double[] statistics;
  private final double[] leadingDistances;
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

    PrincipalScores axes = PrincipalScores.of(data, rows.indicator(), algebra);
    hat = new Hat(axes, rows, rho * (m - 1) / (1 - rho));
    boolean anyTied =
        IntStream.range(0, sample.length).anyMatch(j -> scaling.departingShare(j) > 0);
    gaussian =
        NullDistribution.gaussian(
            hat.weights(), m, anyTied ? LEAST_TIED_SPREAD * oddsPerDistance() : 1e-12);

    double[] norms = Matrices.rowSquares(data.view());
    distances = plainDistances(axes.scores(), norms);
    leadingDistances =
        distancesWithin(LeadingComponents.count(hat.energies().length, m), axes.scores());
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

  private double[] distancesWithin(int components, DMatrixRMaj scores) {
    double[] inverseRoots =
        Matrices.map(
            Arrays.copyOf(hat.energies(), components),
            energy -> 1 / Math.sqrt(rho + (1 - rho) * energy / (m - 1)));
    return Matrices.rowSquares(Matrices.scaledColumns(scores, inverseRoots));
  }

  private double[] plainDistances(DMatrixRMaj scores, double[] norms) {
    double[] plain = distancesWithin(hat.energies().length, scores);
    if (hat.energies().length < data.dimensions()) {
      double[] spanned = Matrices.rowSquares(View.of(scores).columns(0, hat.energies().length));
      Arrays.setAll(plain, i -> plain[i] + Math.max(0, norms[i] - spanned[i]) / rho);
    }
    return plain;
  }

  /** Takes each reference row out of the mean and covariance, and then out of the diagonal. */
  private void leaveOut(double[] norms, Algebra algebra) {
    double[] corrections = ScaleCorrection.sums(data, rows, variances, norms, hat, algebra);
    double g = m / (m - 1.0);
    for (int row : rows.indices()) {
      double remaining = remaining(distances[row]);
      leadingDistances[row] *= g * g / remaining(leadingDistances[row]);
      double growth = g * g / remaining;
      distances[row] =
          Math.max(0, growth * (distances[row] + corrections[row] / (rho * remaining)));
    }
  }

  /** One less the leverage of a reference row at this squared distance. */
  private double remaining(double distance) {
    return Math.max(1 - (1 - rho) * m / (m - 1) / (m - 1) * distance, 1e-14);
  }

  RowSet rows() {
    return rows;
  }

  /** The fit as a model for new rows. */
  FactoredCovariance covariance(Algebra algebra) {
    return FactoredCovariance.of(
        data.units(), Spectrum.of(data.weighted(rows.indicator()), m - 1, algebra), 1 - rho, rho);
  }

  Hat hat() {
    return hat;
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

  double[] leadingPValues() {
    int count = LeadingComponents.count(hat.energies().length, m);
    return Matrices.map(
        leadingDistances,
        distance -> LeadingComponents.pValue(oddsPerDistance() * distance, count, m));
  }

  NullDistribution gaussian() {
    return gaussian;
  }
}
