package org.isotrope.covariance;

import java.util.OptionalInt;
import org.isotrope.base.InputException;

/**
 * The options of {@link Giw}.
 *
 * @param rank how many components to compute, or nothing for all
 */
public record GiwOptions(Shrinkage shrinkage, OptionalInt rank, Scaling scaling) {
  /** Empirical Bayes on the whole correlation matrix. */
  public static final GiwOptions DEFAULTS =
      new GiwOptions(Shrinkage.Rule.EB, OptionalInt.empty(), Scaling.CORRELATION);

  public GiwOptions {
    if (rank.orElse(1) < 1) {
      throw new InputException("{rank} must be at least 1, not " + rank.getAsInt() + ".");
    }
  }

  public GiwOptions withShrinkage(Shrinkage choice) {
    return new GiwOptions(choice, rank, scaling);
  }

  public GiwOptions withRank(int components) {
    return new GiwOptions(shrinkage, OptionalInt.of(components), scaling);
  }

  public GiwOptions withScaling(Scaling choice) {
    return new GiwOptions(shrinkage, rank, choice);
  }
}
