package org.isotrope.benchmarks.harness;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.isotrope.base.Memory;

/** Prints a study's tables, each row as soon as it is known. */
public final class Markdown {
  /** The cell of a figure that was not measured. */
  public static final String NONE = "–";

  private Markdown() {}

  public static void header(String... titles) {
    System.out.println();
    row(titles);
    System.out.println("|" + "---|".repeat(titles.length));
  }

  public static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  /** The number to so many significant digits. */
  public static String number(double value, int digits) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new MathContext(digits)).toPlainString()
        : NONE;
  }

  public static String seconds(double seconds) {
    return seconds < 1
        ? number(1e3 * seconds, seconds < 0.1 ? 2 : 3) + " ms"
        : number(seconds, 3) + " s";
  }

  public static String percent(double share) {
    return Double.isFinite(share) ? Math.round(100 * share) + "%" : NONE;
  }

  public static String bytes(double bytes) {
    return Double.isFinite(bytes) ? Memory.size(bytes) : NONE;
  }

  public static String shape(int rows, int columns) {
    return String.format(Locale.ROOT, "%,d × %,d", rows, columns);
  }
}
