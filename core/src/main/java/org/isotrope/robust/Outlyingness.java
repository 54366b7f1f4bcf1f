package org.isotrope.robust;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;

/** Stahel and Donoho's outlyingness: the largest |projection − median| / MAD over directions. */
public final class Outlyingness {
  private Outlyingness() {}

  /** The median of the reference rows along a direction, and their median absolute deviation. */
  public record Spread(double median, double deviation) {
    /** Where most projections are tied, the mean absolute deviation stands in for the MAD. */
    public static Spread of(double[] projections) {
      double median = OrderStatistics.median(projections);
      double deviation = OrderStatistics.medianDeviation(projections, median);
      if (deviation > 1e-12 * Math.abs(median)) {
        return new Spread(median, deviation);
      }
      double mean = 0;
      for (double projection : projections) {
        mean += Math.abs(projection - median) / projections.length;
      }
      return new Spread(median, mean > 1e-12 * Math.abs(median) ? mean : 0);
    }

    /** Raises each row's outlyingness to what this direction shows, if it shows anything. */
    public void raise(double[] outlyingness, double[] projections) {
      double factor = deviation > 0 ? 1 / deviation : 0;
      for (int i = 0; i < outlyingness.length; i++) {
        outlyingness[i] = Math.max(outlyingness[i], Math.abs(projections[i] - median) * factor);
      }
    }
  }

  /**
   * In Gaussian standard deviations, over the directions from the centre through some of the rows.
   *
   * @param projections a row for each direction and a column for each row of the data
   * @param through the row that each direction passes through. It is not judged along its own
   *     direction, where in many dimensions any row stands out.
   */
  static double[] throughRows(DMatrixRMaj projections, int[] through, Job job) {
    int n = projections.numCols;
    IntFunction<double[]> direction = k -> Arrays.copyOfRange(projections.data, k * n, (k + 1) * n);
    List<Spread> spreads = job.map(through.length, k -> Spread.of(direction.apply(k)));
    double[] outlyingness = new double[n];
    for (int k = 0; k < through.length; k++) {
      double[] values = direction.apply(k);
      values[through[k]] = spreads.get(k).median();
      spreads.get(k).raise(outlyingness, values);
    }
    for (int i = 0; i < n; i++) {
      outlyingness[i] /= OrderStatistics.MAD_TO_SIGMA;
    }
    return outlyingness;
  }
}
