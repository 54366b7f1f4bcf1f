package org.isotrope.benchmarks.gwas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isotrope.benchmarks.harness.Command;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.benchmarks.harness.Usage;
import org.isotrope.benchmarks.harness.Workspace;

/**
 * Imputes a generated genome in a heap of 2 GB: 20 million panel variants, or as many millions as
 * the argument says, of which 40% are observed. The panel has few people, which keeps the run
 * short; their number enters only the memory of a window.
 */
public final class WholeGenomeStudy {
  private static final int CHROMOSOMES = 20;
  private static final int PEOPLE = 24;
  private static final int SPACING = 150;
  private static final double TYPED = 0.4;

  private WholeGenomeStudy() {}

  public static void main(String[] arguments) throws IOException {
    long variants =
        Math.round(1e6 * (arguments.length == 0 ? 20 : Double.parseDouble(arguments[0])));
    try (Workspace workspace = Workspace.create()) {
      Path panel = workspace.file("panel.vcf.gz");
      Path sumstats = workspace.file("study.regenie");
      Path summary = workspace.file("summary.json");
      generate(panel, sumstats, variants);
      Usage usage =
          Command.isotrope(
                  List.of(
                      "impute",
                      sumstats.toString(),
                      "--panel",
                      panel.toString(),
                      "--out",
                      workspace.file("imputed.tsv").toString(),
                      "--summary",
                      summary.toString()))
              .withVariable("ISOTROPE_JAVA_OPTS", "-Xmx2g")
              .run();
      Markdown.header("Panel variants", "Heap", "Time", "Processor time", "Peak memory");
      Markdown.row(
          Long.toString(variants),
          "2 GB",
          Markdown.seconds(usage.seconds()),
          Markdown.seconds(usage.cpuSeconds()),
          Markdown.bytes(usage.peakBytes()));
      System.out.println(Files.readString(summary));
    }
  }

  private static void generate(Path panelFile, Path sumstatsFile, long variants)
      throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    double[] trait =
        IntStream.range(0, PEOPLE).mapToDouble(person -> random.nextGaussian()).toArray();
    try (IndexedVcf panel = new IndexedVcf(panelFile);
        Writer sumstats = Files.newBufferedWriter(sumstatsFile, UTF_8)) {
      panel.write("##fileformat=VCFv4.2");
      panel.write(
          "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t"
              + IntStream.range(0, PEOPLE)
                  .mapToObj(person -> "p" + person)
                  .collect(Collectors.joining("\t")));
      sumstats.write("CHROM GENPOS ID ALLELE0 ALLELE1 N TEST BETA SE LOG10P\n");
      long perChromosome = variants / CHROMOSOMES;
      long haplotypes = random.nextLong();
      for (long i = 0; i < perChromosome * CHROMOSOMES; i++) {
        // Each variant differs from the last in one haplotype, which gives LD that fades.
        haplotypes ^= 1L << random.nextInt(2 * PEOPLE);
        String place =
            (1 + i / perChromosome)
                + "\t"
                + (1 + i % perChromosome) * SPACING
                + "\trs"
                + (100_000_000 + i)
                + "\tA\tG";
        panel.write(place + "\t.\t.\t.\tGT" + calls(haplotypes));
        if (random.nextDouble() < TYPED) {
          sumstats.write(
              place.replace('\t', ' ')
                  + " 50000 ADD "
                  + (float) (0.01 * z(haplotypes, trait))
                  + " 0.01 NA\n");
        }
      }
    }
  }

  private static String calls(long haplotypes) {
    StringBuilder calls = new StringBuilder(4 * PEOPLE);
    for (int person = 0; person < PEOPLE; person++) {
      calls.append('\t').append(((haplotypes >> (2 * person)) & 1) == 0 ? '0' : '1');
      calls.append('|').append(((haplotypes >> (2 * person)) & 2) == 0 ? '0' : '1');
    }
    return calls.toString();
  }

  private static double z(long haplotypes, double[] trait) {
    double mean = (double) Long.bitCount(haplotypes << (Long.SIZE - 2 * PEOPLE)) / PEOPLE;
    double product = 0;
    double squares = 1e-9;
    for (int person = 0; person < PEOPLE; person++) {
      double centred = Long.bitCount((haplotypes >> (2 * person)) & 3) - mean;
      product += centred * trait[person];
      squares += centred * centred;
    }
    return product / Math.sqrt(squares);
  }
}
