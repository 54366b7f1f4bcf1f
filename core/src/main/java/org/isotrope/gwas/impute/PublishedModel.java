package org.isotrope.gwas.impute;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.InputException;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Giw;
import org.isotrope.covariance.GiwLikelihood;
import org.isotrope.covariance.LinearMap;
import org.isotrope.covariance.Sample;
import org.isotrope.covariance.Shrinkage;
import org.isotrope.covariance.Spectrum;
import org.isotrope.covariance.Standardisation;
import org.isotrope.gwas.panel.Dosages;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * The arithmetic of imputez (Hoffman). With R the correlations of the observed variants and r those
 * with a target, w = ((1 − λ)R + λνI)⁻¹(1 − λ)r, the imputed z is wᵀz, and r² is wᵀRw.
 */
final class PublishedModel implements WindowModel {
  static final int WINDOW = 1_000_000;
  static final int FLANK = 250_000;

  private final Shrinkage shrinkage;
  private final Optional<Integer> rank;
  private final Algebra algebra;

  PublishedModel(ImputeOptions options, Algebra algebra) {
    shrinkage = options.lambda().orElse(Shrinkage.Rule.EB);
    rank = options.rank();
    this.algebra = algebra;
  }

  @Override
  public Prediction predict(Window window, Variants predictors, double[] z, Variants targets) {
    DMatrixRMaj observed = predictors.standardised();
    View columns = View.of(observed).transpose();
    int count = predictors.size();
    boolean lowRank = rank.filter(kept -> kept < Math.min(count, columns.rows())).isPresent();
    Spectrum spectrum =
        lowRank
            ? Spectrum.partial(columns, 1, rank.orElseThrow(), algebra)
            : Spectrum.of(columns, 1, algebra);
    GiwLikelihood likelihood =
        new GiwLikelihood(
            spectrum.values(),
            lowRank ? count : Matrices.sum(spectrum.values()),
            Math.max(1, predictors.dosages(0).people()),
            count);
    double lambda = lambda(likelihood, predictors, targets);
    FactoredCovariance shrunk =
        FactoredCovariance.of(unitColumns(count), spectrum, 1 - lambda, likelihood.ridge(lambda));
    LinearMap.Factored precision = shrunk.standardisedPower(-1);
    DMatrixRMaj weighted = precision.apply(View.of(DMatrixRMaj.wrap(1, count, z)), algebra);

    // Both z and r² are linear forms in a target's dosages, so no predictor-by-target matrix is
    // formed.
    double[] eigenvalues = shrunk.eigenvalues();
    double[] factors = new double[eigenvalues.length];
    Arrays.setAll(factors, k -> (1 - lambda) * Math.sqrt(spectrum.values()[k]) / eigenvalues[k]);
    View toZ = View.of(algebra.multiply(weighted, observed)).transpose();
    View toR =
        View.of(algebra.multiply(columns, Matrices.scaledColumns(spectrum.vectors(), factors)));
    Estimates imputed = Estimates.unknown(targets.size());
    for (int from = 0; from < targets.size(); from += TARGETS_AT_ONCE) {
      View dosages = View.of(targets.slice(from, from + TARGETS_AT_ONCE).standardised());
      double[] sums = algebra.multiply(dosages, toZ).data;
      double[] r2 = Matrices.rowSquares(View.of(algebra.multiply(dosages, toR)));
      for (int i = 0; i < r2.length; i++) {
        imputed.z()[from + i] = r2[i] > 1e-12 ? (1 - lambda) * sums[i] : Double.NaN;
        imputed.unexplained()[from + i] = Math.max(0, 1 - r2[i]);
      }
    }
    return new Prediction(imputed, leftOut(precision, weighted.data, z), 1, lambda);
  }

  private double lambda(GiwLikelihood likelihood, Variants predictors, Variants targets) {
    if (shrinkage instanceof Shrinkage.Fixed fixed) {
      return fixed.lambda();
    }
    Dosages panel = predictors.dosages(0);
    if (panel.people() == 0 || (!panel.isOfPeople() && shrinkage != Shrinkage.Rule.EB)) {
      throw new InputException(
          "With an LD matrix, the published method needs a number for {lambda}, or eb together with {ld-samples}.");
    }
    int count = predictors.size() + targets.size();
    if (shrinkage == Shrinkage.Rule.EB) {
      // imputez drops this floor at low rank, where its likelihood differs from ours.
      return Math.max(likelihood.best(), 1 / Math.sqrt(Math.min(panel.people(), count)));
    }
    // imputez estimates the other rules from all variants of the window, targets included.
    Variants all =
        new Variants(
            Stream.concat(predictors.entries().stream(), targets.entries().stream()).toList());
    Sample sample =
        new Sample(
            unitColumns(count),
            View.of(CommonOps_DDRM.transpose(all.standardised(), null)),
            1,
            Matrices.filled(count, 1),
            Math.min(panel.people() - 1, count));
    return Giw.fit(sample, shrinkage, OptionalInt.empty(), algebra.job()).lambda();
  }

  private static Standardisation unitColumns(int count) {
    return new Standardisation(new double[count], Matrices.filled(count, 1));
  }

  /** With P the precision, leaving z out gives the residual (Pz)ᵢ/Pᵢᵢ and its variance 1/Pᵢᵢ. */
  private static Estimates leftOut(LinearMap.Factored precision, double[] weighted, double[] z) {
    Estimates leftOut = Estimates.unknown(z.length);
    for (int i = 0; i < z.length; i++) {
      double diagonal = precision.diagonal();
      for (int k = 0; k < precision.weights().length; k++) {
        double entry = precision.vectors().unsafe_get(i, k);
        diagonal += precision.weights()[k] * entry * entry;
      }
      if (diagonal > 1 + 1e-9) {
        leftOut.z()[i] = z[i] - weighted[i] / diagonal;
        leftOut.unexplained()[i] = 1 / diagonal;
      }
    }
    return leftOut;
  }

  @Override
  public boolean usesOutliers() {
    return true;
  }

  @Override
  public int fewestPredictors() {
    return 3;
  }

  @Override
  public double bytes(double predictors, double samples) {
    double small = Math.min(predictors, samples);
    return Double.BYTES
        * ((2 * predictors + TARGETS_AT_ONCE + small) * samples
            + (2 * predictors + 4 * small) * small);
  }
}
