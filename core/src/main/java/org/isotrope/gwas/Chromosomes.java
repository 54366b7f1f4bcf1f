package org.isotrope.gwas;

import java.util.Locale;

/** Chromosome names as different tools spell them. */
public final class Chromosomes {
  private Chromosomes() {}

  /** The spelling under which names are compared: chr23, 23 and X all give X. */
  public static String canonical(String name) {
    String bare = name.toUpperCase(Locale.ROOT).replaceFirst("^(CHR)?0*(?=.)", "");
    // A table column of doubles turns 20 into 20.0.
    bare = bare.replaceFirst("^(\\d+)\\.0$", "$1");
    return switch (bare) {
      case "23", "25", "XY", "PAR1", "PAR2" -> "X";
      case "24" -> "Y";
      case "26", "M" -> "MT";
      default -> bare;
    };
  }
}
