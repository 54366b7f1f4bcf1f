package org.isotrope.whitening;

import org.isotrope.covariance.Shrinkage;
import org.isotrope.robust.MrcdOptions;

/** How the covariance of a set of rows is estimated. */
public sealed interface Estimator {
  Estimator SAMPLE = new Plain();

  /** The sample covariance. */
  record Plain() implements Estimator {}

  /** The sample matrix that the rotation works on, shrunk towards a multiple of I. */
  record Shrunk(Shrinkage shrinkage) implements Estimator {}

  /** The MRCD scatter, about its own centre. */
  record Robust(MrcdOptions options) implements Estimator {}
}
