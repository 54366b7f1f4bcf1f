package org.isotrope.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.isotrope.base.Words;

/** Numbers as text, the same in every locale. */
final class Digits {
  private static final MathContext SHOWN = new MathContext(5);
  private static final MathContext PLOTTED = new MathContext(7);

  private Digits() {}

  /** A cell of a table. */
  static String shown(Object value) {
    if (value instanceof Double number) {
      return shownNumber(number);
    }
    if (value instanceof Long || value instanceof Integer) {
      return String.format(Locale.ROOT, "%,d", ((Number) value).longValue());
    }
    return value instanceof Enum<?> choice ? Words.label(choice) : value.toString();
  }

  /** A coordinate in JSON: short, but exact if it is a position or a row number. */
  static String plotted(double finite) {
    return isWhole(finite) ? Long.toString((long) finite) : round(finite, PLOTTED).toString();
  }

  private static String shownNumber(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "" : number > 0 ? "∞" : "-∞";
    }
    if (isWhole(number)) {
      return shown((long) number);
    }
    BigDecimal rounded = round(number, SHOWN);
    if (Math.abs(number) >= 1e-4 && Math.abs(number) < 1e9) {
      return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
    int exponent = rounded.precision() - rounded.scale() - 1;
    return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
  }

  private static boolean isWhole(double finite) {
    return Math.abs(finite) < 1e12 && finite == Math.rint(finite);
  }

  private static BigDecimal round(double finite, MathContext digits) {
    return BigDecimal.valueOf(finite).round(digits).stripTrailingZeros();
  }
}
