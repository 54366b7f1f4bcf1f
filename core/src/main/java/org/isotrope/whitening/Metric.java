package org.isotrope.whitening;

/** How covariance matrices are averaged. All but the first need them positive definite. */
public enum Metric {
  /** ΣwC. */
  EUCLIDEAN,
  /** (ΣwC⁻¹)⁻¹. */
  INVERSE_EUCLIDEAN,
  /** The mean of the Cholesky factors. */
  CHOLESKY_EUCLIDEAN,
  /** exp(Σw·log C). */
  LOG_EUCLIDEAN,
  /** The mean of the Cholesky factors, geometric on their diagonal. */
  LOG_CHOLESKY,
  /** The G with Σw·log(G^−½·C·G^−½) = 0. */
  FISHER,
  /** The G with Σw·((C + G)/2)⁻¹ = G⁻¹. */
  LOGDET0,
  /** The geometric midpoint of the Euclidean and inverse Euclidean means. */
  JEFFREY,
  /** The G with Σw·(G^½·C·G^½)^½ = G. */
  WASSERSTEIN;

  public boolean iterates() {
    return this == FISHER || this == LOGDET0 || this == WASSERSTEIN;
  }
}
