package org.isotrope.gwas.panel;

/**
 * One ALT allele of the panel, or one tandem repeat with all its alleles.
 *
 * @param chromosome as the panel spells it
 * @param id empty if there is none
 * @param alt the allele that the dosages count, or {@link #LONGER}
 */
public record PanelVariant(
    String chromosome,
    int position,
    String id,
    String ref,
    String alt,
    boolean tandemRepeat,
    Dosages dosages) {
  /** The effect allele of a repeat with several lengths, whose dosage is the summed length. */
  public static final String LONGER = "<LONGER>";
}
