package org.isotrope.covariance;

/** What divides the sums of products. */
public enum Denominator {
  /** Unbiased. With row weights w it is Σw − Σw²/Σw. */
  N_MINUS_1,
  /** Maximum likelihood. With row weights it is Σw. */
  N
}
