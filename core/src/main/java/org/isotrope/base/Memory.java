package org.isotrope.base;

import java.util.Locale;

/** Refuses work that cannot fit, before it starts. */
public final class Memory {
  /** The longest array that every JVM allows. */
  public static final long LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  /** What to do about a heap that is too small, for every host. */
  public static final String HEAP_REMEDY =
      "Raise -Xmx (in knime.ini for KNIME, in ISOTROPE_JAVA_OPTS for the command line), or use fewer rows or columns.";

  // The rest is for the collector, the host and small objects.
  private static final double USABLE_SHARE = 0.9;

  private Memory() {}

  /** Checks that {@code copies} matrices of this shape fit in arrays and in the heap. */
  public static void requireMatrices(String what, long rows, long columns, double copies) {
    String named = what + " (" + rows + " x " + columns + ")";
    double cells = (double) rows * columns;
    if (cells > LONGEST_ARRAY) {
      throw new InputException(
          named
              + " needs "
              + size(cells * Double.BYTES)
              + ", and a Java array holds at most "
              + LONGEST_ARRAY
              + " numbers. Use fewer rows or columns.");
    }
    requireBytes(named, cells * copies * Double.BYTES);
  }

  /** Checks against the heap's limit, since what is in use now may be garbage. */
  public static void requireBytes(String what, double bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes > USABLE_SHARE * heap) {
      throw new InputException(
          what
              + " needs a heap of "
              + size(bytes / USABLE_SHARE)
              + ", and Java has "
              + size((double) heap)
              + ". "
              + HEAP_REMEDY);
    }
  }

  public static String size(double bytes) {
    return bytes < 1e9
        ? String.format(Locale.ROOT, "%.0f MB", Math.ceil(bytes / 1e6))
        : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }
}
