package org.isotrope.gwas.impute;

import java.util.Optional;
import org.isotrope.base.InputException;
import org.isotrope.covariance.Shrinkage;
import org.isotrope.gwas.Region;
import org.isotrope.gwas.match.Strand;

/** The options of {@link Imputer}. What is absent is tuned, or is the published default. */
public record ImputeOptions(
    Method method,
    Optional<Region> region,
    double minMaf,
    double minR2,
    Strand strand,
    Optional<Shrinkage> lambda,
    Optional<Integer> window,
    Optional<Integer> flank,
    Optional<Integer> taper,
    Optional<Double> errorScale,
    Optional<Integer> rank) {

  public ImputeOptions {
    if (method == Method.LOCAL
        && (rank.isPresent() || lambda.filter(Shrinkage.Rule.class::isInstance).isPresent())) {
      throw new InputException(
          "{rank} and the rules for {lambda} belong to the published method. Set {method} to published, or leave them out.");
    }
    if (method == Method.LOCAL
        && lambda
            .filter(given -> given instanceof Shrinkage.Fixed fixed && fixed.lambda() == 1)
            .isPresent()) {
      throw new InputException(
          "A {lambda} of 1 leaves nothing to impute from. Choose a smaller one.");
    }
    if (method == Method.PUBLISHED && (taper.isPresent() || errorScale.isPresent())) {
      throw new InputException(
          "{taper} and {error-scale} belong to the local method. Set {method} to local, or leave them out.");
    }
  }

  Optional<Double> fixedLambda() {
    return lambda.flatMap(
        given ->
            given instanceof Shrinkage.Fixed fixed
                ? Optional.of(fixed.lambda())
                : Optional.empty());
  }

  /** Whether nothing is left to tune, as in the pieces of a job that was split. */
  boolean isTuned() {
    return lambda.isPresent()
        && window.isPresent()
        && flank.isPresent()
        && taper.isPresent()
        && errorScale.isPresent();
  }
}
