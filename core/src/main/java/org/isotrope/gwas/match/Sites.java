package org.isotrope.gwas.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.isotrope.base.InputException;
import org.isotrope.gwas.Chromosomes;
import org.isotrope.gwas.panel.PanelVariant;

/** Groups a panel's variants by position, checks their order, and drops repeated ones. */
final class Sites implements Consumer<PanelVariant> {
  private final String panel;
  private final BiConsumer<String, List<PanelVariant>> sites;
  private final Set<String> chromosomesSeen = new HashSet<>();
  private final List<PanelVariant> site = new ArrayList<>();
  private String spelling = "";
  private String chromosome = "";
  private int position;
  private int samples;

  /** Each site is given with its canonical chromosome, in a list that is then used again. */
  Sites(String panel, BiConsumer<String, List<PanelVariant>> sites) {
    this.panel = panel;
    this.sites = sites;
  }

  @Override
  public void accept(PanelVariant variant) {
    if (variant.chromosome().isEmpty()) {
      throw new InputException(
          panel
              + ": the variant at position "
              + variant.position()
              + " has no chromosome. Mend its row.");
    }
    boolean sameChromosome = variant.chromosome().equals(spelling);
    if (sameChromosome && variant.dosages().width() != samples) {
      throw new InputException(
          panel
              + ": the files for chromosome "
              + spelling
              + " have different samples. Give them the same ones.");
    }
    samples = variant.dosages().width();
    if (!sameChromosome || variant.position() != position) {
      finish();
      if (sameChromosome
          ? variant.position() < position
          : !chromosomesSeen.add(variant.chromosome())) {
        throw new InputException(
            "%s is not sorted: %s:%s comes after %s:%s. Sort it with bcftools sort or plink --make-bed, and give each chromosome once."
                .formatted(panel, variant.chromosome(), variant.position(), spelling, position));
      }
      chromosome = sameChromosome ? chromosome : Chromosomes.canonical(variant.chromosome());
      spelling = variant.chromosome();
      position = variant.position();
    }
    site.add(variant);
  }

  void finish() {
    if (site.size() > 1) {
      Set<Alleles> seen = new HashSet<>();
      // A/G and G/A are one variant, but A/AT and AT/A are an insertion and a deletion.
      site.removeIf(
          variant -> {
            Alleles alleles = Alleles.of(variant);
            return (!alleles.isIndel() && seen.contains(alleles.swapped())) || !seen.add(alleles);
          });
    }
    if (!site.isEmpty()) {
      sites.accept(chromosome, site);
      site.clear();
    }
  }
}
