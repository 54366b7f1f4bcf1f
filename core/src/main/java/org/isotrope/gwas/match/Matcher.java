package org.isotrope.gwas.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.gwas.Region;
import org.isotrope.gwas.match.Alleles.Fit;
import org.isotrope.gwas.panel.Dosages;
import org.isotrope.gwas.panel.Panel;
import org.isotrope.gwas.panel.PanelStore;
import org.isotrope.gwas.panel.PanelVariant;
import org.isotrope.gwas.sumstats.Observations;
import org.isotrope.gwas.sumstats.Reason;
import org.isotrope.gwas.sumstats.RowName;
import org.isotrope.gwas.sumstats.Study;

/** Finds each row of a study in the panel, while the panel's usable variants go into a store. */
public final class Matcher {
  /** Beyond this minor allele frequency, the two strands of an A/T variant look alike. */
  private static final double TELLING_MAF = 0.4;

  private static final double FREQUENCY_TOLERANCE = 0.2;
  private static final double INDEL_FREQUENCY_TOLERANCE = 0.3;

  /** A row, and the variant of the current site that it was found to be. */
  private record Found(int row, int variant, int sign, int signByFrequency) {}

  private final Observations observations;
  private final MatchOptions options;
  private final PanelStore store;
  private final RowIndex byPosition;
  private final RowIndex byId;
  private final BuildEvidence build;
  private final AlleleEvidence orientation;
  private final Fates fates;
  private final List<Found> found = new ArrayList<>();

  private Matcher(Study study, String panel, MatchOptions options, PanelStore store) {
    observations = study.observations();
    this.options = options;
    this.store = store;
    byPosition =
        new RowIndex(
            observations.size(),
            row ->
                observations.position(row) == 0
                    ? 0
                    : key(observations.canonicalChromosome(row), observations.position(row)));
    byId = new RowIndex(observations.size(), observations::idHash);
    build = new BuildEvidence(study, panel);
    orientation = new AlleleEvidence(study);
    fates = new Fates(observations, options.region());
  }

  /**
   * Reads the panel into the store. Each of the study's rows is then either matched within the
   * region, or has been given to {@code unused}.
   */
  public static Matches match(
      Study study,
      Panel panel,
      MatchOptions options,
      PanelStore store,
      BiConsumer<RowName, Reason> unused,
      Job job) {
    Matcher matcher = new Matcher(study, panel.name(), options, store);
    Region region = options.region();
    Sites sites = new Sites(panel.name(), matcher::matchSite);
    panel.read(region == null ? null : region.widened(options.margin()), sites, job);
    sites.finish();
    store.finish();
    BuildEvidence build = matcher.build;
    AlleleEvidence orientation = matcher.orientation;
    build.requireSameBuild(job);
    orientation.requireRightEffectAllele(job);
    Strand strand = options.strand() == Strand.AUTO ? orientation.strand() : options.strand();
    Matches matches = matcher.fates.settle(strand, orientation.strandFlips());
    if (matches.size() == 0) {
      String message = build.noOverlap(region == null ? "" : " in or near " + region);
      if (!options.mayBeEmpty()) {
        throw new InputException(message);
      }
      job.warn(message);
    }
    matcher.fates.reportUnused(unused, job);
    return matches;
  }

  private static int key(String chromosome, int position) {
    int key = position + chromosome.hashCode() * 0x3C6EF372;
    return key == 0 ? 1 : key;
  }

  private void matchSite(String chromosome, List<PanelVariant> site) {
    int position = site.get(0).position();
    found.clear();
    for (int row = byPosition.first(key(chromosome, position));
        row != RowIndex.END;
        row = byPosition.next(row)) {
      if (isAt(row, chromosome, position)) {
        matchRow(row, observations.name(row), site, index -> true);
      }
    }
    for (int index = 0; index < site.size(); index++) {
      build.panelVariant(chromosome, site.get(index));
      String id = site.get(index).id();
      matchId(id, chromosome, site, index);
      if (id.indexOf(';') >= 0) {
        for (String one : id.split(";", -1)) {
          matchId(one, chromosome, site, index);
        }
      }
    }
    for (int index = 0; index < site.size(); index++) {
      keep(chromosome, site, index);
    }
  }

  private boolean isAt(int row, String chromosome, int position) {
    return observations.position(row) == position
        && observations.canonicalChromosome(row).equals(chromosome);
  }

  /** Matches rows that have no position. The ids of the others show whether the builds agree. */
  private void matchId(String id, String chromosome, List<PanelVariant> site, int index) {
    PanelVariant variant = site.get(index);
    for (int row = byId.first(id.hashCode()); row != RowIndex.END; row = byId.next(row)) {
      if (isAt(row, chromosome, variant.position())) {
        build.idInPlace(row);
        continue;
      }
      RowName name = observations.name(row);
      if (!name.id().equals(id)) {
        continue;
      }
      if (name.position() > 0) {
        build.idMoved(row, name, variant);
      } else if (site.subList(0, index).stream().noneMatch(earlier -> hasId(earlier, id))) {
        matchRow(row, name, site, other -> hasId(site.get(other), id));
      }
    }
  }

  private static boolean hasId(PanelVariant variant, String id) {
    return !id.isEmpty() && (";" + variant.id() + ";").contains(";" + id + ";");
  }

  private void matchRow(int row, RowName name, List<PanelVariant> site, IntPredicate eligible) {
    Alleles alleles = Alleles.of(name);
    Fit[] fits = new Fit[site.size()];
    List<Integer> candidates = new ArrayList<>(1);
    for (int index = 0; index < fits.length; index++) {
      fits[index] = eligible.test(index) ? alleles.fit(Alleles.of(site.get(index))) : Fit.NONE;
      if (fits[index] != Fit.NONE) {
        candidates.add(index);
      }
    }
    if (candidates.size() > 1) {
      prefer(candidates, index -> !fits[index].otherStrand);
      prefer(candidates, index -> site.get(index).ref().equals(name.referenceAllele()));
      prefer(candidates, index -> hasId(site.get(index), name.id()));
    }
    if (candidates.isEmpty()
        && site.stream().noneMatch(variant -> variant.dosages().isInformative())) {
      // Where nobody has a second allele, the panel may not name one.
      fates.missed(row, Reason.UNINFORMATIVE_IN_PANEL);
    } else if (candidates.isEmpty()) {
      build.allelesDiffer(name, site.get(0));
      fates.missed(row, Reason.ALLELES_DIFFER);
    } else if (candidates.size() > 1) {
      build.match();
      fates.missed(row, Reason.AMBIGUOUS_MATCH);
    } else {
      build.match();
      int index = candidates.get(0);
      orient(row, name, site.get(index), index, fits[index]);
    }
  }

  private static void prefer(List<Integer> candidates, IntPredicate better) {
    if (candidates.stream().anyMatch(better::test)) {
      candidates.removeIf(index -> !better.test(index));
    }
  }

  private void orient(int row, RowName name, PanelVariant variant, int index, Fit fit) {
    Alleles panel = Alleles.of(variant);
    double inStudy = observations.association(row).frequency();
    double inPanel =
        fit.sign > 0 ? variant.dosages().frequency() : 1 - variant.dosages().frequency();
    if (panel.isPalindromic()) {
      orientation.palindrome(inStudy, inPanel);
      found.add(new Found(row, index, fit.sign, fit.sign * strandByFrequency(inStudy, inPanel)));
      return;
    }
    if (!panel.isIndel()) {
      orientation.strand(fit.otherStrand);
      orientation.frequency(name, inStudy, inPanel);
    } else if (Math.abs(inStudy - inPanel) > INDEL_FREQUENCY_TOLERANCE) {
      // An insertion A/AT and a deletion AT/A at one position have the same two alleles.
      fates.missed(row, Reason.DIFFERENT_INDEL);
      return;
    }
    found.add(new Found(row, index, fit.sign, fit.sign));
  }

  /** 1 if the frequency shows the panel's strand, −1 if the other one, and otherwise 0. */
  private static int strandByFrequency(double inStudy, double inPanel) {
    if (!(Math.min(inStudy, 1 - inStudy) < TELLING_MAF
        && Math.min(inPanel, 1 - inPanel) < TELLING_MAF)) {
      return 0;
    }
    boolean same = (inStudy < 0.5) == (inPanel < 0.5);
    double gap = Math.abs((same ? inStudy : 1 - inStudy) - inPanel);
    return gap > FREQUENCY_TOLERANCE ? 0 : same ? 1 : -1;
  }

  private void keep(String chromosome, List<PanelVariant> site, int index) {
    PanelVariant variant = site.get(index);
    Dosages dosages = variant.dosages();
    boolean rare = dosages.maf() < options.minMaf();
    boolean usable = !rare && dosages.isInformative() && !mirrorsObserved(site, index);
    int number = usable ? store.add(variant) : -1;
    for (Found match : found) {
      if (match.variant() != index) {
        continue;
      }
      if (usable) {
        fates.matched(
            match.row(),
            number,
            chromosome,
            variant.position(),
            match.sign(),
            match.signByFrequency());
      } else {
        fates.missed(match.row(), rare ? Reason.BELOW_MIN_MAF : Reason.UNINFORMATIVE_IN_PANEL);
      }
    }
  }

  /** Imputed beside an observed A/AT, an AT/A would read as that variant with another z. */
  private boolean mirrorsObserved(List<PanelVariant> site, int index) {
    if (site.size() == 1 || found.stream().anyMatch(match -> match.variant() == index)) {
      return false;
    }
    Alleles mirror = Alleles.of(site.get(index)).swapped();
    return found.stream().anyMatch(match -> Alleles.of(site.get(match.variant())).equals(mirror));
  }
}
