package org.isotrope.gwas.impute;

/** A method, ready to predict within any window. Any thread may call it. */
interface WindowModel {
  /**
   * The predictions for one window.
   *
   * @param leftOut for each predictor, its prediction from the others; needed in the window only
   * @param errorFactor the variance of an error in this window, as a multiple of 1 − r²
   */
  record Prediction(Estimates targets, Estimates leftOut, double errorFactor, double lambda) {}

  /** Targets are taken so many at a time, which bounds a window's memory. */
  int TARGETS_AT_ONCE = 512;

  /** Predicts from the observed z of the window and its flanks. */
  Prediction predict(Window window, Variants predictors, double[] z, Variants targets);

  /** Whether variants that their neighbours contradict are still predicted from. */
  boolean usesOutliers();

  int fewestPredictors();

  /** The heap that a window needs. */
  double bytes(double predictors, double samples);
}
