package org.isotrope.covariance;

/** The p × p matrices that a covariance model can write out. */
public enum MatrixKind {
  COVARIANCE,
  CORRELATION,
  PRECISION,
  WHITENING
}
