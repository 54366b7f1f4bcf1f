package org.isotrope.robust;

import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * A second look at the few leading components alone. In wide data a row can lie seven standard
 * deviations out along the main factor and still be lost among the noise of all other directions.
 */
final class LeadingComponents {
  private static final int MOST = 3;

  /** This look may add one false flag for every hundred of the whole distance's. */
  private static final double PENALTY = 100;

  private static final double SMALLEST_P_VALUE = 1e-6;

  private LeadingComponents() {}

  /** How many components a fit of this rank and this many rows can spare. */
  static int count(int rank, int rows) {
    return Math.min(MOST, Math.min(rank, rows - 2));
  }

  /**
   * The penalised p-value of a leverage within {@code count} components, given as odds. For
   * Gaussian rows that leverage follows Wilks's beta distribution, or is smaller under a ridge.
   */
  static double pValue(double odds, int count, int rows) {
    // Most rows are too near for the penalised value to be below 1: χ²(1) has its 1% point at 6.6.
    if (count == 0 || !(odds * rows > 6)) {
      return 1;
    }
    double tail =
        BetaDistribution.of((rows - 1 - count) / 2.0, count / 2.0)
            .cumulativeProbability(1 / (1 + odds));
    return Math.min(1, Math.max(PENALTY * tail, SMALLEST_P_VALUE));
  }
}
