package org.isotrope.gwas.sumstats;

/** The columns from which z is taken. */
public enum ZSource {
  /** For each row, the first of the others that it has the values for. */
  AUTO,
  /** A column of z or t. */
  Z,
  /** Beta, or the logarithm of an odds ratio, over its standard error. */
  EFFECT,
  /** The p-value, with the sign of the effect. */
  P
}
