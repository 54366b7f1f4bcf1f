package org.isotrope.gwas.sumstats;

/**
 * Summary statistics as they were read.
 *
 * @param name the file or table, as messages call it
 * @param format {@code AUTO} if the user named the columns
 * @param effectAlleleColumn the column that was taken as the effect allele
 * @param frequencyColumn the column that was taken as its frequency, or empty
 * @param zRoute the columns that gave z
 * @param needsFrequencyProof whether the format holds only if the panel's frequencies confirm it
 * @param rowsRead all rows, usable or not
 * @param disagreements the rows whose z and p do not fit each other
 */
public record Study(
    String name,
    SumstatsFormat format,
    String effectAlleleColumn,
    String frequencyColumn,
    String zRoute,
    boolean needsFrequencyProof,
    long rowsRead,
    long disagreements,
    Observations observations) {}
