package org.isotrope.gwas.match;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.gwas.panel.PanelVariant;
import org.isotrope.gwas.sumstats.Observations;
import org.isotrope.gwas.sumstats.RowName;
import org.isotrope.gwas.sumstats.Study;

/** What the matches say about whether study and panel are on one genome build. */
final class BuildEvidence {
  private static final int FEWEST_TO_JUDGE = 3;
  private static final String LIFT =
      "Use a panel of the study's genome build, lift the positions over, or set {position-column} to none to match by id.";

  private final Study study;
  private final String panel;
  private final Map<String, IntSummaryStatistics> studySpans = new HashMap<>();
  private final Map<String, IntSummaryStatistics> panelSpans = new HashMap<>();
  private final Cases panelVariants = new Cases();
  private final Cases movedIds = new Cases();
  private final Cases differentAlleles = new Cases();
  private long panelVariantsInStudySpan;
  private final BitSet rowsInPlace = new BitSet();
  private final BitSet rowsElsewhere = new BitSet();
  private long idsOneShort;
  private long matches;

  BuildEvidence(Study study, String panel) {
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
    if (differentAlleles.count() > FEWEST_TO_JUDGE + matches / 2) {
      throw new InputException(
          "%s and %s have different alleles at %s of the %s variants that they share (%s). The genome builds may differ, or the allele columns may be wrong. %s"
              .formatted(
                  study.name(),
                  panel,
                  differentAlleles.count(),
                  differentAlleles.count() + matches,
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

  String noOverlap(String where) {
    String counts =
        "%s rows of the study, %s variants of the panel, %s in both"
            .formatted(study.observations().size(), panelVariants.count(), matches);
    return "%s and %s have no usable variant in common%s (%s). %s Check the chromosomes, the genome build, the ids and {min-maf}."
        .formatted(study.name(), panel, where, counts, sampleKeys());
  }

  private String sampleKeys() {
    Observations rows = study.observations();
    String fromStudy =
        IntStream.range(0, Math.min(Cases.EXAMPLES, rows.size()))
            .mapToObj(row -> rows.name(row).toString())
            .collect(Collectors.joining("; "));
    return "The study has "
        + fromStudy
        + ". The panel has "
        + (panelVariants.count() == 0 ? "nothing there" : panelVariants)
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
