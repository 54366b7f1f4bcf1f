package org.isotrope.gwas.impute;

/** How z-statistics are imputed. */
public enum Method {
  /** Small windows, with correlations that fade with distance, tuned from the input. */
  LOCAL,
  /** The arithmetic of imputez: large windows, shrunk by GIW-EB. */
  PUBLISHED
}
