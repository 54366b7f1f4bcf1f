package org.isotrope.covariance;

import java.util.Arrays;
import java.util.Optional;
import org.isotrope.kernel.Matrices;

/** A power of a covariance Σ = D·R·D, where D holds the column scales, as a map of rows. */
public enum Power {
  /** (x − centre)·D⁻¹·R^−½. */
  WHITEN(-0.5),
  /** x·R^½·D + centre, which undoes {@link #WHITEN}. */
  COLOUR(0.5),
  /** (x − centre)·Σ⁻¹. */
  PRECISION(-1),
  /** (x − centre)·Σ. */
  COVARIANCE(1);

  private final double exponent;

  Power(double exponent) {
    this.exponent = exponent;
  }

  public double exponent() {
    return exponent;
  }

  public static Optional<Power> of(double exponent) {
    return Arrays.stream(values()).filter(power -> power.exponent == exponent).findFirst();
  }

  /** What multiplies each column after R^exponent. */
  double[] outputFactors(Standardisation units) {
    return switch (this) {
      case WHITEN -> varying(units);
      case PRECISION -> units.inverseScale();
      case COLOUR, COVARIANCE -> units.scale();
    };
  }

  /** The map around R^exponent. */
  public AffineMap forward(Standardisation units, LinearMap matrix) {
    double[] zeros = new double[units.columns()];
    return switch (this) {
      case WHITEN, PRECISION ->
          new AffineMap(units.centre(), units.inverseScale(), matrix, outputFactors(units), zeros);
      case COLOUR ->
          new AffineMap(zeros, varying(units), matrix, outputFactors(units), units.centre());
      case COVARIANCE ->
          new AffineMap(units.centre(), units.scale(), matrix, outputFactors(units), zeros);
    };
  }

  /** The map around R^−exponent that undoes {@link #forward}. */
  AffineMap inverse(Standardisation units, LinearMap matrix) {
    double[] zeros = new double[units.columns()];
    return switch (this) {
      case WHITEN -> COLOUR.forward(units, matrix);
      case COLOUR -> WHITEN.forward(units, matrix);
      case PRECISION -> new AffineMap(zeros, units.scale(), matrix, units.scale(), units.centre());
      case COVARIANCE ->
          new AffineMap(zeros, units.inverseScale(), matrix, units.inverseScale(), units.centre());
    };
  }

  private static double[] varying(Standardisation units) {
    return Matrices.map(units.scale(), Math::signum);
  }
}
