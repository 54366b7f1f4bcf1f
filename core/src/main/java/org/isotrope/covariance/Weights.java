package org.isotrope.covariance;

import java.util.Arrays;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;
import org.isotrope.kernel.Matrices;

/** Checks weights. */
public final class Weights {
  private Weights() {}

  /** The weights of {@code count} rows or groups, scaled to sum to {@code total}. */
  public static double[] normalised(double[] weights, int count, double total, String noun) {
    if (weights.length != count) {
      throw new InputException(
          "There are " + weights.length + " weights for " + Words.count(count, noun) + ".");
    }
    for (int i = 0; i < count; i++) {
      if (!(weights[i] >= 0) || Double.isInfinite(weights[i])) {
        throw new InputException(
            "The weight of "
                + noun
                + " "
                + (i + 1)
                + " is "
                + weights[i]
                + ". Weights must be 0 or more.");
      }
    }
    double largest = Arrays.stream(weights).max().orElse(0);
    if (largest == 0) {
      throw new InputException(
          "Every " + noun + " has weight 0. At least one weight must be positive.");
    }
    double[] relative = Matrices.map(weights, weight -> weight / largest);
    double sum = Matrices.sum(relative);
    return Matrices.map(relative, weight -> weight * total / sum);
  }
}
