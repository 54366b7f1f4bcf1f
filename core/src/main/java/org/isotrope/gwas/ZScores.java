package org.isotrope.gwas;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.InverseErfc;

/** Conversions between z and the two-sided p-value that hold where p underflows a double. */
public final class ZScores {
  private static final double SQRT_2 = Math.sqrt(2);
  private static final double LN_10 = Math.log(10);
  private static final double SMALLEST_DIRECT_P = 1e-300;

  private ZScores() {}

  public static double pValue(double z) {
    return Erfc.value(Math.abs(z) / SQRT_2);
  }

  public static double negLog10P(double z) {
    return negLog10P(z, pValue(z));
  }

  /** The same, given {@link #pValue}. */
  public static double negLog10P(double z, double p) {
    if (p > SMALLEST_DIRECT_P) {
      return 0 - Math.log10(p);
    }
    double x = Math.abs(z) / SQRT_2;
    return (x * x - Math.log(Erfcx.value(x))) / LN_10;
  }

  /** The |z| whose p-value has this −log10. */
  public static double magnitude(double negLog10P) {
    double p = Math.pow(10, -negLog10P);
    if (p > SMALLEST_DIRECT_P) {
      return SQRT_2 * InverseErfc.value(p);
    }
    // x² = −ln p + ln erfcx(x) contracts by 1/(2x²) < 1e-3 a step.
    double x = Math.sqrt(negLog10P * LN_10);
    for (int step = 0; step < 6; step++) {
      x = Math.sqrt(negLog10P * LN_10 + Math.log(Erfcx.value(x)));
    }
    return SQRT_2 * x;
  }
}
