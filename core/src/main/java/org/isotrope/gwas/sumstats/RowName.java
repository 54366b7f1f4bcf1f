package org.isotrope.gwas.sumstats;

/**
 * How a row of the summary statistics names its variant. Absent text is empty.
 *
 * @param position 0 if absent
 * @param referenceAllele the genome's allele, if the format tells it
 */
public record RowName(
    long line,
    String chromosome,
    int position,
    String id,
    String effectAllele,
    String otherAllele,
    String referenceAllele) {

  /** The variant, for a message. */
  @Override
  public String toString() {
    String place = position > 0 ? chromosome + ":" + position : "";
    return (id + " " + place).strip() + " " + effectAllele + "/" + otherAllele;
  }
}
