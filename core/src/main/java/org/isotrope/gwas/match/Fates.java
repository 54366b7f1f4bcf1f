package org.isotrope.gwas.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.isotrope.base.Job;
import org.isotrope.gwas.Region;
import org.isotrope.gwas.sumstats.Observations;
import org.isotrope.gwas.sumstats.Reason;
import org.isotrope.gwas.sumstats.RowName;
import org.jspecify.annotations.Nullable;

/** What becomes of each row. Strands and duplicates are settled once the whole panel is read. */
final class Fates {
  /** Rows that give the same z to about six digits are one result, printed twice. */
  private static final double SAME_Z = 1e-5;

  private final Observations observations;
  private final @Nullable Region region;
  private final Reason[] reasons;
  private final BitSet matched = new BitSet();
  private final BitSet matchedOutside = new BitSet();
  private final int[] numbers;
  private final int[] positions;
  private final byte[] forwardSigns;
  private final byte[] signsByFrequency;

  Fates(Observations observations, @Nullable Region region) {
    this.observations = observations;
    this.region = region;
    int rows = observations.size();
    reasons = new Reason[rows];
    Arrays.fill(reasons, Reason.NOT_IN_PANEL);
    numbers = new int[rows];
    positions = new int[rows];
    forwardSigns = new byte[rows];
    signsByFrequency = new byte[rows];
  }

  /** The row is no use at this site. A row without a position may yet be found at another. */
  void missed(int row, Reason reason) {
    if (reasons[row] != Reason.AMBIGUOUS_MATCH) {
      reasons[row] = reason;
    }
  }

  /** The signs turn the row's z into that of ALT; the second is 0 if frequency cannot tell. */
  void matched(
      int row, int number, String chromosome, int position, int forwardSign, int signByFrequency) {
    if (matched.get(row) || reasons[row] == Reason.AMBIGUOUS_MATCH) {
      reject(row, Reason.AMBIGUOUS_MATCH);
      return;
    }
    matched.set(row);
    matchedOutside.set(row, region != null && !region.contains(chromosome, position));
    numbers[row] = number;
    positions[row] = position;
    forwardSigns[row] = (byte) forwardSign;
    signsByFrequency[row] = (byte) signByFrequency;
  }

  private void reject(int row, Reason reason) {
    matched.clear(row);
    reasons[row] = reason;
  }

  Matches settle(Strand strand, long strandFlips) {
    byte[] signs = strand == Strand.FORWARD ? forwardSigns : signsByFrequency;
    IntStream.range(0, signs.length)
        .filter(row -> matched.get(row) && signs[row] == 0)
        .forEach(row -> reject(row, Reason.AMBIGUOUS_STRAND));
    long[] byVariant = matched.stream().mapToLong(row -> (long) numbers[row] << 32 | row).toArray();
    Arrays.sort(byVariant);
    int[] sorted = Arrays.stream(byVariant).mapToInt(pair -> (int) pair).toArray();
    for (int first = 0, end = 1; first < sorted.length; first = end++) {
      while (end < sorted.length && numbers[sorted[end]] == numbers[sorted[first]]) {
        end++;
      }
      if (end - first > 1) {
        settleDuplicates(Arrays.copyOfRange(sorted, first, end), signs);
      }
    }
    int[] rows = Arrays.stream(sorted).filter(matched::get).toArray();
    BitSet swapped = new BitSet();
    Arrays.stream(rows).filter(row -> signs[row] < 0).forEach(swapped::set);
    return new Matches(
        observations,
        Arrays.stream(rows).map(row -> numbers[row]).toArray(),
        rows,
        Arrays.stream(rows).map(row -> positions[row]).toArray(),
        swapped,
        strand,
        strandFlips);
  }

  private void settleDuplicates(int[] rows, byte[] signs) {
    double[] z =
        Arrays.stream(rows)
            .mapToDouble(row -> signs[row] * observations.association(row).z())
            .toArray();
    boolean agree =
        Arrays.stream(z).allMatch(other -> Math.abs(other - z[0]) <= SAME_Z * Math.abs(z[0]));
    for (int i = agree ? 1 : 0; i < rows.length; i++) {
      reject(rows[i], agree ? Reason.DUPLICATE : Reason.CONFLICTING_DUPLICATE);
    }
  }

  void reportUnused(BiConsumer<RowName, Reason> unused, Job job) {
    for (int row = 0; row < reasons.length; row++) {
      if (row % 4096 == 0) {
        job.checkCancelled();
      }
      boolean outside = isOutsideRegion(row);
      if (outside || !matched.get(row)) {
        unused.accept(observations.name(row), outside ? Reason.OUTSIDE_REGION : reasons[row]);
      }
    }
  }

  /** A row with only an id that was not met near the region counts as outside it. */
  private boolean isOutsideRegion(int row) {
    if (region == null) {
      return false;
    }
    return observations.position(row) > 0
        ? !region.contains(observations.canonicalChromosome(row), observations.position(row))
        : matchedOutside.get(row) || (!matched.get(row) && reasons[row] == Reason.NOT_IN_PANEL);
  }
}
