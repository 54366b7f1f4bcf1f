package org.isotrope.gwas.impute;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.View;

/** Predicts from nearby variants, whose correlations are damped, with an r² that is calibrated. */
final class LocalModel implements WindowModel {
  /** Below this r², a prediction of about 0 would pass for evidence of no association. */
  private static final double LEAST_R2 = 1e-3;

  /** The weight, in variants, of the genome's error against that of a window's own. */
  private static final int PRIOR_VARIANTS = 10;

  private final Damping damping;
  private final double errorScale;
  private final Algebra algebra;

  LocalModel(Damping damping, double errorScale, Algebra algebra) {
    this.damping = damping;
    this.errorScale = errorScale;
    this.algebra = algebra;
  }

  /** Multiplies the odds of the unexplained share, which thus stays between 0 and 1. */
  static double calibrated(double unexplained, double errorScale) {
    return errorScale * unexplained / (errorScale * unexplained + 1 - unexplained);
  }

  @Override
  public Prediction predict(Window window, Variants predictors, double[] z, Variants targets) {
    DMatrixRMaj observed = predictors.standardised();
    Neighbourhood neighbourhood = new Neighbourhood(predictors, observed, algebra);
    Conditional conditional = new Conditional(neighbourhood.covariance(damping), z, algebra);
    Estimates imputed = Estimates.unknown(targets.size());
    for (int from = 0; from < targets.size(); from += TARGETS_AT_ONCE) {
      Variants some = targets.slice(from, from + TARGETS_AT_ONCE);
      DMatrixRMaj withTargets =
          algebra.multiply(View.of(observed), View.of(some.standardised()).transpose());
      neighbourhood.damp(withTargets, some, damping);
      double[] variances = new double[some.size()];
      Arrays.setAll(variances, j -> Damping.variance(some.dosages(j)));
      Estimates estimates = conditional.predict(withTargets, variances);
      System.arraycopy(estimates.z(), 0, imputed.z(), from, some.size());
      System.arraycopy(estimates.unexplained(), 0, imputed.unexplained(), from, some.size());
    }
    Estimates leftOut = calibrate(conditional.leftOut(predictors.countBefore(window.start())));
    return new Prediction(
        calibrate(imputed),
        leftOut,
        errorFactor(leftOut, z, predictors.countBefore(window.end() + 1L)),
        damping.lambda());
  }

  private Estimates calibrate(Estimates estimates) {
    for (int i = 0; i < estimates.z().length; i++) {
      boolean known = estimates.unexplained()[i] < 1 - LEAST_R2;
      estimates.z()[i] = known ? estimates.z()[i] : Double.NaN;
      estimates.unexplained()[i] = known ? calibrated(estimates.unexplained()[i], errorScale) : 1;
    }
    return estimates;
  }

  /** Errors grow with the signal, so near a strong one they exceed the genome's 1 − r². */
  private static double errorFactor(Estimates leftOut, double[] z, int end) {
    double real = 0;
    double claimed = 0;
    int count = 0;
    for (int i = 0; i < end; i++) {
      double residual = z[i] - leftOut.z()[i];
      if (!Double.isNaN(residual)) {
        real += residual * residual;
        claimed += leftOut.unexplained()[i];
        count++;
      }
    }
    return count == 0 ? 1 : (count * real / claimed + PRIOR_VARIANTS) / (count + PRIOR_VARIANTS);
  }

  @Override
  public boolean usesOutliers() {
    return false;
  }

  @Override
  public int fewestPredictors() {
    return 1;
  }

  @Override
  public double bytes(double predictors, double samples) {
    return bytesOfWindow(predictors, samples);
  }

  static double bytesOfWindow(double predictors, double samples) {
    return Double.BYTES * (predictors + TARGETS_AT_ONCE) * (5 * predictors + samples);
  }
}
