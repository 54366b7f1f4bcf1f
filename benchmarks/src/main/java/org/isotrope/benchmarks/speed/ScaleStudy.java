package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.isotrope.base.Words;
import org.isotrope.benchmarks.gwas.TiledGenome;
import org.isotrope.benchmarks.harness.Command;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.benchmarks.harness.Usage;
import org.isotrope.benchmarks.harness.Workspace;

/**
 * Checks that large inputs fit a heap of three times their size, and how cost grows with ten times
 * the input. Arguments: the rows to run, by default all.
 */
public final class ScaleStudy {
  private static final double SMALLEST_HEAP = 1e9;

  @FunctionalInterface
  private interface Sized {
    Usage at(int factor) throws IOException;
  }

  private record Part(String id, List<String> header, Row row) {}

  @FunctionalInterface
  private interface Row {
    List<String> measure() throws IOException;
  }

  private ScaleStudy() {}

  public static void main(String[] arguments) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (Work work : List.of(Work.WHITENING, Work.GIW, Work.MRCD, Work.PROJECTION_DEPTH)) {
      String name = Words.label(work);
      parts.add(
          growth(
              name + "-tall",
              "20,000 × 40, rows",
              factor -> work.time(Synthetic.contaminated(20_000 * factor, 40).matrix()).usage()));
      parts.add(
          growth(
              name + "-wide",
              "200 × 8,000, columns",
              factor -> work.time(Synthetic.contaminated(200, 8_000 * factor).matrix()).usage()));
    }
    parts.add(growth("impute", "12 Mb, length", factor -> impute(12 * factor)));
    parts.add(heap("mrcd", Synthetic.contaminated(500, 50_000)));
    parts.add(heap("giw", Synthetic.clean(500, 500_000)));
    List<Part> chosen = Choice.of(parts, Part::id, List.of(arguments));
    List<String> header = List.of();
    for (Part part : chosen) {
      if (!part.header().equals(header)) {
        header = part.header();
        Markdown.header(header.toArray(String[]::new));
      }
      Markdown.row(
          Stream.concat(Stream.of(part.id()), part.row().measure().stream())
              .toArray(String[]::new));
    }
  }

  private static Usage impute(int megabases) throws IOException {
    try (Workspace workspace = Workspace.create()) {
      return ImputeFamilies.command(TiledGenome.write(workspace.folder(), megabases), workspace)
          .run();
    }
  }

  private static Part growth(String id, String title, Sized work) {
    return new Part(
        "growth-" + id,
        List.of("Row", "Input, and what grows tenfold", "Time", "Growth", "Peak memory", "Growth"),
        () -> {
          Usage small = work.at(1);
          Usage large = work.at(10);
          return List.of(
              title,
              Markdown.seconds(small.seconds()) + " → " + Markdown.seconds(large.seconds()),
              Markdown.number(large.seconds() / small.seconds(), 2) + "×",
              Markdown.bytes(small.peakBytes()) + " → " + Markdown.bytes(large.peakBytes()),
              Markdown.number(large.peakBytes() / small.peakBytes(), 2) + "×");
        });
  }

  /** From CSV through the command line, whose output is discarded. Running out of heap throws. */
  private static Part heap(String subcommand, Synthetic table) {
    return new Part(
        "heap-" + subcommand,
        List.of("Row", "Input", "Data", "Heap", "Whole process", "Peak memory"),
        () -> {
          try (Workspace workspace = Workspace.create()) {
            double heap = Math.max(SMALLEST_HEAP, 3 * table.bytes());
            Usage usage =
                Command.isotrope(
                        List.of(subcommand, table.writeCsv(workspace.file("table.csv")).toString()))
                    .withVariable("ISOTROPE_JAVA_OPTS", "-Xmx" + (long) heap)
                    .run();
            return List.of(
                table.shape(),
                Markdown.bytes(table.bytes()),
                Markdown.bytes(heap),
                Markdown.seconds(usage.seconds()),
                Markdown.bytes(usage.peakBytes()));
          }
        });
  }
}
