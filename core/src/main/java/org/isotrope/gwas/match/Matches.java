package org.isotrope.gwas.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.isotrope.gwas.panel.PanelStore.Contig;
import org.isotrope.gwas.sumstats.Association;
import org.isotrope.gwas.sumstats.Observations;

/** The observed variants, by their numbers in the panel's store. Any thread may read. */
public final class Matches {
  private final Observations observations;
  private final int[] numbers;
  private final int[] rows;
  private final int[] positions;
  private final BitSet swappedRows;
  private final BitSet observed = new BitSet();
  private final Strand strand;
  private final long strandFlips;

  Matches(
      Observations observations,
      int[] numbers,
      int[] rows,
      int[] positions,
      BitSet swappedRows,
      Strand strand,
      long strandFlips) {
    this.observations = observations;
    this.numbers = numbers;
    this.rows = rows;
    this.positions = positions;
    this.swappedRows = swappedRows;
    this.strand = strand;
    this.strandFlips = strandFlips;
    Arrays.stream(numbers).forEach(observed::set);
  }

  public int size() {
    return numbers.length;
  }

  public boolean isObserved(int number) {
    return observed.get(number);
  }

  /** The study's result for an observed variant, stated for the panel's ALT allele. */
  public Association association(int number) {
    int row = rows[Arrays.binarySearch(numbers, number)];
    Association association = observations.association(row);
    return swappedRows.get(row) ? association.forOtherAllele() : association;
  }

  /** The study's own id for an observed variant, or empty. */
  public String id(int number) {
    return observations.name(rows[Arrays.binarySearch(numbers, number)]).id();
  }

  /** The positions of a chromosome's observed variants, in order. */
  public int[] positions(Contig contig) {
    return Arrays.copyOfRange(
        positions, countBefore(contig.firstNumber()), countBefore(contig.lastNumber() + 1));
  }

  private int countBefore(int number) {
    int index = Arrays.binarySearch(numbers, number);
    return index < 0 ? -index - 1 : index;
  }

  /** The sample sizes of up to that many evenly spread variants, in order; none if unknown. */
  public double[] sampleSizes(int most) {
    int step = 1 + rows.length / most;
    return IntStream.range(0, rows.length / step)
        .mapToDouble(i -> observations.association(rows[i * step]).sampleSize())
        .filter(Double::isFinite)
        .sorted()
        .toArray();
  }

  /** The rule that was applied to A/T and C/G variants. */
  public Strand strand() {
    return strand;
  }

  public long strandFlips() {
    return strandFlips;
  }

  /** The rows whose effect allele is the panel's REF. */
  public int swaps() {
    return swappedRows.cardinality();
  }
}
