package org.isotrope.robust;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Job;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.LinearMap;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.model.Fields;

/** Judges rows by their squared distance d² from the reference rows of an MRCD fit. */
public final class OutlierTest {
  private final FactoredCovariance covariance;
  private final double oddsPerDistance;
  private final NullDistribution distribution;

  OutlierTest(
      FactoredCovariance covariance, double oddsPerDistance, NullDistribution distribution) {
    this.covariance = covariance;
    this.oddsPerDistance = oddsPerDistance;
    this.distribution = distribution;
  }

  /** The squared distances of rows that took no part in the fit. */
  public double[] distances2(DMatrixRMaj rows, Job job) {
    int referenceRows = (int) Math.round((1 - covariance.ridge()) / oddsPerDistance);
    double[] eigenvalues = covariance.eigenvalues();
    int count = LeadingComponents.count(eigenvalues.length, referenceRows);
    double[] factors =
        Matrices.map(
            Arrays.copyOf(eigenvalues, count), value -> Math.sqrt(oddsPerDistance / value));
    DMatrixRMaj scores =
        Algebra.forWork(job, 2.0 * rows.getNumElements() * count)
            .multiply(
                covariance.units().apply(rows),
                Matrices.scaledColumns(covariance.vectors(), factors));
    return raised(
        covariance.distances2(rows, job),
        Matrices.map(
            Matrices.rowSquares(View.of(scores)),
            odds -> LeadingComponents.pValue(odds, count, referenceRows)));
  }

  /** Where the leading components give the smaller p-value, the distance that has that p-value. */
  double[] raised(double[] distances2, double[] leadingPValues) {
    double[] raised = new double[distances2.length];
    Arrays.setAll(
        raised,
        i ->
            leadingPValues[i] < 1 && leadingPValues[i] < pValue(distances2[i])
                ? cutoff(leadingPValues[i])
                : distances2[i]);
    return raised;
  }

  /** The squared lengths of differences between rows, in the same measure. */
  double[] lengths2(DMatrixRMaj differences, Job job) {
    return covariance.withCentre(new double[differences.numCols]).distances2(differences, job);
  }

  /** The chance that a clean row lies farther out than this. */
  public double pValue(double distance2) {
    return distribution.tail(Math.log1p(oddsPerDistance * distance2));
  }

  /** The squared distance whose p-value is {@code level}. */
  public double cutoff(double level) {
    return Math.min(
        Math.expm1(distribution.upperQuantile(level)) / oddsPerDistance, Double.MAX_VALUE);
  }

  /**
   * Each column's share of each row's squared distance zᵀPz: zⱼ(Pz)ⱼ over their sum. A share is
   * negative where a value makes the correlated columns' departures more plausible.
   */
  public DMatrixRMaj shares(DMatrixRMaj rows, Job job) {
    View standardised = covariance.units().apply(rows);
    LinearMap precision = covariance.standardisedPower(-1);
    DMatrixRMaj parts =
        precision.apply(standardised, Algebra.forWork(job, rows.numRows * precision.workPerRow()));
    CommonOps_DDRM.elementMult(parts, standardised.copy());
    double[] totals = CommonOps_DDRM.sumRows(parts, null).data;
    CommonOps_DDRM.multRows(Matrices.map(totals, total -> total > 0 ? 1 / total : 0), parts);
    return parts;
  }

  public Fields toFields() {
    return new Fields()
        .put("covariance", covariance.toFields())
        .put("odds-per-distance", oddsPerDistance)
        .put("mean", distribution.mean())
        .put("deviation", distribution.deviation())
        .put("skewness", distribution.skewness());
  }

  public static OutlierTest from(Fields fields) {
    return new OutlierTest(
        FactoredCovariance.from(fields.part("covariance")),
        fields.number("odds-per-distance"),
        new NullDistribution(
            fields.number("mean"), fields.number("deviation"), fields.number("skewness")));
  }
}
