package org.isotrope.gwas.impute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;

/**
 * Finds observed z that their neighbours contradict, as a flipped allele does. No setting and no
 * tuned value enters, so a variant's flag is the same for both methods and for any region.
 */
final class OutlierSearch {
  private static final int CELL = 100_000;
  private static final int FLANK = 100_000;

  /** How far from a variant the data that decides its flag can lie. */
  static final int REACH = CELL + FLANK;

  private static final int JUDGED_AT_ONCE = 128;
  private static final int NEIGHBOURS = 32;
  private static final double DEVIATIONS = 4;

  /** Added to 1 − r², since even a perfect proxy in the panel is not one in the study. */
  private static final double LEAST_VARIANCE = 0.02;

  /** The share of a signal by which LD or sample sizes may differ between study and panel. */
  private static final double MISFIT = 0.3;

  /** Suspects this close to the worst cannot be told from it, as in a pair of proxies. */
  private static final double TIE = 0.9;

  /** Without such a proxy, only a z that is the reverse of its prediction is contradicted. */
  private static final double CLOSE_R2 = 0.5;

  private final Genome genome;
  private final Algebra algebra;

  private OutlierSearch(Genome genome, Algebra algebra) {
    this.genome = genome;
    this.algebra = algebra;
  }

  /** The numbers of the outliers. */
  static BitSet find(Genome genome, Algebra algebra, Job job) {
    OutlierSearch search = new OutlierSearch(genome, algebra);
    BitSet outliers = new BitSet();
    double bytes =
        LocalModel.bytesOfWindow(JUDGED_AT_ONCE + 2 * NEIGHBOURS, genome.store().samples());
    Genome.forEach(
        genome.observedWindows(CELL),
        search::inCell,
        found -> found.forEach(outliers::set),
        Genome.fitted(job, bytes),
        "Checking z against LD");
    return outliers;
  }

  private List<Integer> inCell(Window cell) {
    Variants near = genome.read(cell, FLANK, genome.matches()::isObserved);
    int first = near.countBefore(cell.start());
    int count = near.countBefore(cell.end() + 1L) - first;
    int runs = (count + JUDGED_AT_ONCE - 1) / JUDGED_AT_ONCE;
    List<Integer> outliers = new ArrayList<>();
    for (long run = 0; run < runs; run++) {
      int from = first + (int) (run * count / runs);
      int to = first + (int) ((run + 1) * count / runs);
      int start = Math.max(0, from - NEIGHBOURS);
      contradicted(near.slice(start, to + NEIGHBOURS)).stream()
          .map(index -> start + index)
          .filter(index -> index >= from && index < to)
          .forEach(index -> outliers.add(near.entries().get(index).number()));
    }
    return outliers;
  }

  /** Removes the worst suspect and judges again, since one wrong z makes its proxies look wrong. */
  private BitSet contradicted(Variants variants) {
    double[] allZ = variants.z(genome.matches());
    DMatrixRMaj all =
        new Neighbourhood(variants, variants.standardised(), algebra).covariance(Damping.PILOT);
    BitSet outliers = new BitSet();
    while (outliers.cardinality() < allZ.length - 1) {
      int[] kept = IntStream.range(0, allZ.length).filter(i -> !outliers.get(i)).toArray();
      double[] z = Matrices.pick(allZ, kept);
      DMatrixRMaj covariance =
          outliers.isEmpty() ? all : Matrices.pickColumns(Matrices.pickRows(all, kept), kept);
      double[] suspicion =
          suspicion(z, new Conditional(covariance, z, algebra).leftOut(0), covariance);
      double worst = Arrays.stream(suspicion).max().orElse(0);
      if (worst == 0) {
        break;
      }
      IntStream.range(0, kept.length)
          .filter(i -> suspicion[i] >= TIE * worst)
          .forEach(i -> outliers.set(kept[i]));
    }
    return outliers;
  }

  /**
   * The standardised residual of each contradicted z, and 0 for the others. A causal variant
   * exceeds its prediction by the unexplained share of its own z, so that much is allowed.
   */
  private static double[] suspicion(double[] z, Estimates leftOut, DMatrixRMaj covariance) {
    double[] suspicion = new double[z.length];
    for (int i = 0; i < z.length; i++) {
      double unexplained = leftOut.unexplained()[i];
      double residual = Math.abs(z[i] - leftOut.z()[i]);
      double signal = Math.max(Math.abs(z[i]), Math.abs(leftOut.z()[i]));
      double allowed =
          (MISFIT + unexplained) * signal + DEVIATIONS * Math.sqrt(unexplained + LEAST_VARIANCE);
      boolean reversed = z[i] * leftOut.z()[i] < -0.5 * z[i] * z[i];
      if (residual > allowed && (reversed || hasCloseProxy(covariance, i))) {
        suspicion[i] = residual / Math.sqrt(unexplained);
      }
    }
    return suspicion;
  }

  private static boolean hasCloseProxy(DMatrixRMaj covariance, int variant) {
    return IntStream.range(0, covariance.numCols)
        .anyMatch(
            other -> other != variant && Math.pow(covariance.get(variant, other), 2) >= CLOSE_R2);
  }
}
