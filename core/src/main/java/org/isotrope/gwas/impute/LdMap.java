package org.isotrope.gwas.impute;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * Positions stretched where LD breaks down and squeezed where it holds, as a genetic map would be.
 * The window keeps its length, so distances stay in base pairs on average.
 */
final class LdMap {
  /** How many variants on each side judge the LD across a gap. */
  private static final int REACH = 16;

  /** The share of a distance that stays physical, since the map is itself noisy. */
  private static final double PHYSICAL_SHARE = 0.3;

  private final int[] anchors;
  private final double[] places;

  LdMap(Variants variants, DMatrixRMaj correlations) {
    // Rare variants lack proxies even where there is no recombination.
    int[] common = IntStream.range(0, variants.size()).filter(variants::isCommon).toArray();
    anchors = new int[common.length];
    Arrays.setAll(anchors, i -> variants.position(common[i]));
    places = breakdown(common, correlations);
    int last = anchors.length - 1;
    double stretch = last < 1 ? 0 : (anchors[last] - anchors[0]) / places[last];
    Arrays.setAll(
        places,
        i ->
            PHYSICAL_SHARE * anchors[i]
                + (1 - PHYSICAL_SHARE) * (anchors[0] + stretch * places[i]));
  }

  /** Sums, over the gaps, −log of the mean best r² that a variant nearby has across the gap. */
  private static double[] breakdown(int[] common, DMatrixRMaj correlations) {
    int count = common.length;
    double[] best = new double[count];
    for (int i = 0; i < count; i++) {
      addBestAcross(correlations, common, i, 1, best);
      addBestAcross(correlations, common, i, -1, best);
    }
    double[] sums = new double[count];
    for (int gap = 1; gap < count; gap++) {
      double mean = best[gap] / (Math.min(REACH, gap) + Math.min(REACH, count - gap));
      sums[gap] = sums[gap - 1] - Math.log(Math.min(0.999, Math.max(0.001, mean)));
    }
    return sums;
  }

  /** Gap g lies between the variants g − 1 and g. */
  private static void addBestAcross(
      DMatrixRMaj correlations, int[] common, int from, int direction, double[] gaps) {
    double best = 0;
    int farthest = Math.min(2 * REACH, direction > 0 ? common.length - 1 - from : from);
    for (int steps = farthest; steps > 0; steps--) {
      int other = from + direction * steps;
      double r = correlations.unsafe_get(common[from], common[other]);
      best = r * r > best ? r * r : best;
      if (steps <= REACH) {
        gaps[direction > 0 ? other : other + 1] += best;
      }
    }
  }

  /** The places on the map of variants that are in order. */
  double[] places(Variants variants) {
    double[] result = new double[variants.size()];
    int next = 0;
    for (int i = 0; i < result.length; i++) {
      int position = variants.position(i);
      while (next < anchors.length && anchors[next] < position) {
        next++;
      }
      if (next == 0 || next == anchors.length) {
        result[i] = position;
      } else {
        double share =
            (double) (position - anchors[next - 1]) / (anchors[next] - anchors[next - 1]);
        result[i] = places[next - 1] + share * (places[next] - places[next - 1]);
      }
    }
    return result;
  }
}
