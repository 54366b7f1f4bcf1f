package org.isotrope.depth;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.robust.Spread;

/** 1 / (1 + the largest |u·x − median| / MAD over seeded random directions u). */
final class ProjectionDepth {
  private static final int BLOCK_CELLS = 1 << 22;

  private ProjectionDepth() {}

  /** Constant columns draw no random numbers, so that adding one changes nothing. */
  static double[] of(
      View rows, View reference, double[] scales, DepthOptions options, Algebra algebra) {
    Job job = algebra.job();
    long[] seeds = new SplittableRandom(options.seed()).longs(options.directions()).toArray();
    int largest = Math.max(rows.columns(), Math.max(rows.rows(), reference.rows()));
    int step = Math.max(4, BLOCK_CELLS / largest);
    double[] outlyingness = new double[rows.rows()];
    for (int from = 0; from < seeds.length; from += step) {
      job.progress((double) from / seeds.length, "Projecting");
      View directions =
          directions(
              Arrays.copyOfRange(seeds, from, Math.min(seeds.length, from + step)), scales, job);
      DMatrixRMaj known = algebra.multiply(directions, reference.transpose());
      DMatrixRMaj scored =
          rows.equals(reference) ? known : algebra.multiply(directions, rows.transpose());
      List<Spread> spreads = job.map(known.numRows, k -> Spread.of(row(known, k)));
      for (int k = 0; k < spreads.size(); k++) {
        Spread spread = spreads.get(k);
        for (int i = 0; i < outlyingness.length; i++) {
          outlyingness[i] = Math.max(outlyingness[i], spread.deviations(scored.unsafe_get(k, i)));
        }
      }
    }
    return Matrices.map(outlyingness, value -> 1 / (1 + value));
  }

  private static View directions(long[] seeds, double[] scales, Job job) {
    DMatrixRMaj directions = new DMatrixRMaj(seeds.length, scales.length);
    job.forEach(
        seeds.length,
        k -> {
          // Random's Gaussian numbers are specified, and so are the same on every Java.
          Random random = new Random(seeds[k]);
          for (int j = 0; j < scales.length; j++) {
            directions.unsafe_set(k, j, scales[j] > 0 ? random.nextGaussian() : 0);
          }
        });
    return View.of(directions);
  }

  private static double[] row(DMatrixRMaj matrix, int row) {
    return Matrices.pickRows(matrix, new int[] {row}).data;
  }
}
