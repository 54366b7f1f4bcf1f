package org.isotrope.gwas.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.gwas.panel.PanelVariant;
import org.isotrope.gwas.sumstats.Observations;
import org.isotrope.gwas.sumstats.RowName;
import org.isotrope.gwas.sumstats.Study;

/**
 * What the matches say about the whole file: its genome build, its strand and its effect allele.
 */
final class Evidence {
  private static final int EXAMPLES = 3;
  private static final int FEWEST_TO_JUDGE = 3;
  private static final String LIFT =
      "Use a panel of the study's genome build, lift the positions over, or set {position-column} to none to match by id.";

  /** A count with its first examples. */
  private static final class Cases {
    long count;
    final List<String> examples = new ArrayList<>();

    void add(Supplier<String> example) {
      if (count++ < EXAMPLES) {
        examples.add(example.get());
      }
    }

    @Override
    public String toString() {
      return String.join("; ", examples);
    }
  }

  private final Study study;
  private final String panel;
  private final Map<String, IntSummaryStatistics> studySpans = new HashMap<>();
  private final Map<String, IntSummaryStatistics> panelSpans = new HashMap<>();
  private final Cases panelVariants = new Cases();
  private final Cases movedIds = new Cases();
  private final Cases differentAlleles = new Cases();
  private final Cases mirroredFrequencies = new Cases();
  private long panelVariantsInStudySpan;
  private final BitSet rowsInPlace = new BitSet();
  private final BitSet rowsElsewhere = new BitSet();
  private long idsOneShort;
  private long matches;
  private long tellingStrands;
  private long strandFlips;
  private long tellingPalindromes;
  private long mirroredPalindromes;
  private long agreeingFrequencies;
  private long unrelatedFrequencies;

  Evidence(Study study, String panel) {
    this.study = study;
    this.panel = panel;
    Observations rows = study.observations();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.position(row) > 0) {
        span(studySpans, rows.canonicalChromosome(row)).accept(rows.position(row));
      }
    }
  }

  private static IntSummaryStatistics span(
      Map<String, IntSummaryStatistics> spans, String chromosome) {
    return spans.computeIfAbsent(chromosome, name -> new IntSummaryStatistics());
  }

  private static boolean covers(
      Map<String, IntSummaryStatistics> spans, String chromosome, int position) {
    IntSummaryStatistics span = spans.get(chromosome);
    return span != null && position >= span.getMin() && position <= span.getMax();
  }

  void panelVariant(String chromosome, PanelVariant variant) {
    panelVariants.add(() -> describe(variant));
    span(panelSpans, chromosome).accept(variant.position());
    panelVariantsInStudySpan += covers(studySpans, chromosome, variant.position()) ? 1 : 0;
  }

  void idInPlace(int row) {
    rowsInPlace.set(row);
  }

  void idMoved(int index, RowName row, PanelVariant variant) {
    rowsElsewhere.set(index);
    idsOneShort += row.position() + 1 == variant.position() ? 1 : 0;
    movedIds.add(
        () ->
            "%s is at %s:%s in the study and at %s:%s in the panel"
                .formatted(
                    row.id(),
                    row.chromosome(),
                    row.position(),
                    variant.chromosome(),
                    variant.position()));
  }

  void allelesDiffer(RowName row, PanelVariant variant) {
    differentAlleles.add(() -> row + " against " + describe(variant));
  }

  void match() {
    matches++;
  }

  void strand(boolean flipped) {
    tellingStrands++;
    strandFlips += flipped ? 1 : 0;
  }

  /** The frequency of the row's effect allele in the study and in the panel. */
  void frequency(RowName row, double inStudy, double inPanel) {
    if (!isTelling(inStudy, inPanel)) {
      return;
    }
    if (isMirrored(inStudy, inPanel)) {
      mirroredFrequencies.add(
          () ->
              String.format(
                  Locale.ROOT,
                  "%s has %.3f in the study and %.3f in the panel",
                  row,
                  inStudy,
                  inPanel));
    } else if (Math.abs(inStudy - inPanel) < 0.2) {
      agreeingFrequencies++;
    } else {
      unrelatedFrequencies++;
    }
  }

  /** The same for an A/T or C/G variant, whose mirrored frequency shows the other strand. */
  void palindrome(double inStudy, double inPanel) {
    if (isTelling(inStudy, inPanel)) {
      tellingPalindromes++;
      mirroredPalindromes += isMirrored(inStudy, inPanel) ? 1 : 0;
    }
  }

  /** Near a half, a frequency may cross over by chance. */
  private static boolean isTelling(double inStudy, double inPanel) {
    return Math.abs(inPanel - 0.5) >= 0.2 && !Double.isNaN(inStudy);
  }

  private static boolean isMirrored(double inStudy, double inPanel) {
    return Math.abs(inStudy - (1 - inPanel)) < 0.1;
  }

  long strandFlips() {
    return strandFlips;
  }

  /** Among millions of rows a few fit the other strand by chance, at multi-allelic sites. */
  Strand strand() {
    boolean forward = tellingStrands > 0 && strandFlips <= tellingStrands / 10_000;
    return forward && mirroredPalindromes < Math.max(FEWEST_TO_JUDGE, tellingPalindromes / 10)
        ? Strand.FORWARD
        : Strand.MIXED;
  }

  void requireSameBuild(Job job) {
    // An id may stand at several places in a panel.
    rowsElsewhere.andNot(rowsInPlace);
    int moved = rowsElsewhere.cardinality();
    int idsInPlace = rowsInPlace.cardinality();
    if (moved > Math.max(idsInPlace, matches)) {
      throw new InputException(
          "%s and %s seem to be on different genome builds: %s of %s shared ids are at other positions (%s). %s"
              .formatted(
                  study.name(),
                  panel,
                  moved,
                  moved + idsInPlace,
                  movedIds,
                  2 * idsOneShort > moved
                      ? "The study counts positions from 0: add 1 to them, or set {position-column} to none to match by id."
                      : LIFT));
    }
    if (moved > FEWEST_TO_JUDGE + idsInPlace / 20) {
      job.warn(
          "%s of %s shared ids are at other positions in the panel (%s). Part of the study may be on another genome build."
              .formatted(moved, moved + idsInPlace, movedIds));
    }
    if (differentAlleles.count > FEWEST_TO_JUDGE + matches / 2) {
      throw new InputException(
          "%s and %s have different alleles at %s of the %s variants that they share (%s). The genome builds may differ, or the allele columns may be wrong. %s"
              .formatted(
                  study.name(),
                  panel,
                  differentAlleles.count,
                  differentAlleles.count + matches,
                  differentAlleles,
                  LIFT));
    }
    // On another build, a few positions in a hundred still meet a variant by chance.
    Observations rows = study.observations();
    long covered =
        IntStream.range(0, rows.size())
            .filter(row -> covers(panelSpans, rows.canonicalChromosome(row), rows.position(row)))
            .count();
    if (matches < Math.min(covered, panelVariantsInStudySpan) / 10 && idsInPlace <= matches / 2) {
      throw new InputException(
          "Only %s of the %s rows of %s that lie within the range of %s are at one of its variants, so the genome builds seem to differ. %s %s"
              .formatted(matches, covered, study.name(), panel, sampleKeys(), LIFT));
    }
  }

  /**
   * Another ancestry mirrors a few frequencies by chance, but moves many more. A wrong column may
   * mirror only a few as well: ALT is PLINK 2's effect allele on all but a sixth of the rows.
   */
  void requireRightEffectAllele(Job job) {
    long judged = mirroredFrequencies.count + agreeingFrequencies + unrelatedFrequencies;
    boolean suspect = mirroredFrequencies.count > Math.min(unrelatedFrequencies, judged / 4);
    boolean mirrored =
        suspect && mirroredFrequencies.count >= Math.max(FEWEST_TO_JUDGE, judged / 25);
    if (suspect && !mirrored) {
      job.warn(
          "The frequency mirrors the panel's on %s of %s telling variants (%s). Their signs may be wrong: see ld_outlier."
              .formatted(mirroredFrequencies.count, judged, mirroredFrequencies));
    }
    if (study.needsFrequencyProof() && (mirrored || agreeingFrequencies < 10)) {
      throw new InputException(
          study.name()
              + " has a header in which A2 is the effect allele if MungeSumstats wrote it, and mostly A1 otherwise. Its frequencies do not confirm MungeSumstats, and the effect allele is never guessed. Name it with {effect-allele-column}.");
    }
    if (mirrored) {
      throw new InputException(
          "%s: the frequencies in %s mirror the panel's on %s of %s telling variants (%s), so %s seems not to be the effect allele, and signs would be wrong. Name the right column with {effect-allele-column}. If %s is the frequency of another allele, set {frequency-column} to none."
              .formatted(
                  study.name(),
                  study.frequencyColumn(),
                  mirroredFrequencies.count,
                  judged,
                  mirroredFrequencies,
                  study.effectAlleleColumn(),
                  study.frequencyColumn()));
    }
  }

  String noOverlap(String where) {
    String counts =
        "%s rows of the study, %s variants of the panel, %s in both"
            .formatted(study.observations().size(), panelVariants.count, matches);
    return "%s and %s have no usable variant in common%s (%s). %s Check the chromosomes, the genome build, the ids and {min-maf}."
        .formatted(study.name(), panel, where, counts, sampleKeys());
  }

  private String sampleKeys() {
    Observations rows = study.observations();
    String fromStudy =
        IntStream.range(0, Math.min(EXAMPLES, rows.size()))
            .mapToObj(row -> rows.name(row).toString())
            .collect(Collectors.joining("; "));
    return "The study has "
        + fromStudy
        + ". The panel has "
        + (panelVariants.count == 0 ? "nothing there" : panelVariants)
        + ".";
  }

  private static String describe(PanelVariant variant) {
    return (variant.id()
            + " "
            + variant.chromosome()
            + ":"
            + variant.position()
            + " "
            + variant.alt()
            + "/"
            + variant.ref())
        .strip();
  }
}
