package org.isotrope.gwas.panel;

import java.util.List;

/**
 * How a panel is read.
 *
 * @param samples the samples to keep, or none for all
 * @param ldSamples the number of people behind an LD matrix, or 0 if it is not known
 */
public record PanelOptions(List<String> samples, GenotypeField field, int ldSamples) {
  public static final PanelOptions DEFAULTS = new PanelOptions(List.of(), GenotypeField.AUTO, 0);

  /** The values taken from a VCF. */
  public enum GenotypeField {
    /** DS where a record has it, and otherwise GT. */
    AUTO,
    GT,
    DS
  }
}
