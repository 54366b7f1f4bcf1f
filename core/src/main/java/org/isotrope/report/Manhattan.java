package org.isotrope.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Manhattan plot that takes a genome of variants one by one, in bounded memory. It keeps the
 * highest variant in each cell of a grid that widens as it fills. Feed it from one thread.
 */
public final class Manhattan extends Figure<Manhattan> {
  static final int MOST_POINTS = 24_000;
  private static final double GENOME_WIDE = -Math.log10(5e-8);

  /** What a variant is. Later kinds are drawn over earlier ones. */
  public enum Kind {
    IMPUTED,
    OBSERVED,
    TANDEM_REPEAT,
    LD_OUTLIER
  }

  private record Variant(Kind kind, int chromosome, long position, double height, String name) {}

  private record Cell(Kind kind, int chromosome, long column, int row) {}

  private final Map<String, Integer> chromosomes = new LinkedHashMap<>();
  private Map<Cell, Variant> highest = new LinkedHashMap<>();
  private int shift;
  private long added;

  public Manhattan(String title) {
    super(title);
    wide();
  }

  /**
   * Adds a variant, unless its height is not finite. Chromosomes stand in order of first mention.
   *
   * @param height −log10 p
   */
  public void add(Kind kind, String chromosome, long position, double height, String name) {
    if (!Double.isFinite(height)) {
      return;
    }
    added++;
    int index = chromosomes.computeIfAbsent(chromosome, first -> chromosomes.size());
    keep(new Variant(kind, index, position, height, name));
    while (highest.size() > MOST_POINTS && shift < Integer.SIZE) {
      Collection<Variant> crowded = highest.values();
      highest = new LinkedHashMap<>();
      shift++;
      crowded.forEach(this::keep);
    }
  }

  private void keep(Variant variant) {
    // Rows are 0.15 high at the bottom, and grow in proportion to the height of a peak.
    int row = (int) (64 * Math.log(1 + variant.height() / 10));
    highest.merge(
        new Cell(variant.kind(), variant.chromosome(), variant.position() >> shift, row),
        variant,
        (old, next) -> next.height() > old.height() ? next : old);
  }

  @Override
  Manhattan self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return added == 0;
  }

  @Override
  String writeBody(Html page) {
    page.chart(
        Map.of(
            "kind",
            "manhattan",
            "chromosomes",
            List.copyOf(chromosomes.keySet()),
            "threshold",
            GENOME_WIDE,
            "series",
            Arrays.stream(Kind.values()).map(this::describe).toList()));
    // Until the grid widens, only variants that would cover each other are merged.
    return shift == 0 ? "" : Plot.thinningNote(highest.size(), added);
  }

  private Map<String, ?> describe(Kind kind) {
    List<List<Object>> variants =
        highest.values().stream()
            .filter(variant -> variant.kind() == kind)
            .map(
                variant ->
                    List.<Object>of(
                        variant.chromosome(), variant.position(), variant.height(), variant.name()))
            .toList();
    return Map.of("kind", kind, "variants", variants);
  }
}
