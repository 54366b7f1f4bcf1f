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
      if (number.isInfinite()) {
        return number > 0 ? "∞" : "-∞";
      }
      return number.isNaN() ? "" : rounded(number, SHOWN);
    }
    if (value instanceof Long || value instanceof Integer) {
      return String.format(Locale.ROOT, "%,d", ((Number) value).longValue());
    }
    return value instanceof Enum<?> choice ? Words.label(choice) : value.toString();
  }

  static String plotted(double finite) {
    return rounded(finite, PLOTTED);
  }

  private static String rounded(double finite, MathContext digits) {
    double size = Math.abs(finite);
    if (size < 1e12 && finite == Math.rint(finite)) {
      return Long.toString((long) finite);
    }
    BigDecimal rounded = BigDecimal.valueOf(finite).round(digits).stripTrailingZeros();
    return size >= 1e-4 && size < 1e9
        ? rounded.toPlainString()
        : rounded.toString().replace("E+", "e").replace('E', 'e');
  }
}
