package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.isotrope.benchmarks.gwas.TiledGenome;
import org.isotrope.benchmarks.harness.Workspace;

/** A format of summary statistics, as a header and a row with placeholders such as ${pos}. */
record SumstatsTemplate(String name, String header, String row) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  private static final double STANDARD_ERROR = 0.125;

  static List<SumstatsTemplate> all() throws IOException {
    return Files.readAllLines(Workspace.projectRoot().resolve("benchmarks/sumstats-formats.txt"))
        .stream()
        .map(line -> line.replace(' ', '\t').split("\t\\|\t", -1))
        .map(parts -> new SumstatsTemplate(parts[0], parts[1], parts[2]))
        .toList();
  }

  /**
   * Writes the genome's statistics, then copies of them on chromosomes that the panel lacks, up to
   * this many rows.
   */
  Path write(TiledGenome genome, int rows, Path file) throws IOException {
    List<Map<String, String>> variants = variants(genome);
    try (Writer writer = Files.newBufferedWriter(file)) {
      writer.write(header + "\n");
      for (int i = 0; i < rows; i++) {
        Map<String, String> values = new HashMap<>(variants.get(i % variants.size()));
        if (i >= variants.size()) {
          values.putAll(
              Map.of(
                  "chr",
                  Long.toString(1 + 19L * i / rows),
                  "pos",
                  Integer.toString(100 * i),
                  "id",
                  "rs" + i));
        }
        writer.write(
            PLACEHOLDER
                    .matcher(row)
                    .replaceAll(match -> Objects.requireNonNull(values.get(match.group(1))))
                + "\n");
      }
    }
    return file;
  }

  private static List<Map<String, String>> variants(TiledGenome genome) throws IOException {
    Map<String, String[]> study = new HashMap<>();
    List<String> lines = Files.readAllLines(genome.sumstats());
    lines.stream().map(line -> line.split("\t", -1)).forEach(cells -> study.put(cells[2], cells));
    List<String> names = List.of(lines.get(0).split("\t", -1));
    List<Map<String, String>> variants = new ArrayList<>();
    for (VcfRecord record : VcfRecord.read(genome.panel())) {
      String[] cells = study.get(record.id());
      if (cells != null) {
        double sign = cells[names.indexOf("A1")].equals(record.alt()) ? 1 : -1;
        variants.add(values(record, sign * Double.parseDouble(cells[names.indexOf("T_STAT")])));
      }
    }
    return variants;
  }

  private static Map<String, String> values(VcfRecord record, double z) {
    Map<String, String> values =
        new HashMap<>(
            Map.of(
                "chr",
                record.chromosome(),
                "pos",
                record.position(),
                "id",
                record.id(),
                "ref",
                record.ref(),
                "alt",
                record.alt()));
    double oddsRatio = Math.exp(z * STANDARD_ERROR);
    double frequency = record.frequency();
    double p = 2 * NORMAL.survivalProbability(Math.abs(z));
    Map.of(
            "z",
            z,
            "beta",
            z * STANDARD_ERROR,
            "or",
            oddsRatio,
            "se",
            STANDARD_ERROR,
            "p",
            p,
            "lp",
            -Math.log10(p),
            "af",
            frequency,
            "cases",
            frequency * oddsRatio / (1 - frequency + frequency * oddsRatio))
        .forEach((key, value) -> values.put(key, Float.toString(value.floatValue())));
    return values;
  }
}
