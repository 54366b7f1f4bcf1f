package org.isotrope.covariance;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.NormOps_DDRM;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * The shrunk covariance Σ = (1 − λ)S + λνI of GIW-EB whitening. The fit refers to the data, which
 * must not change while the fit is in use.
 */
public final class Giw {
  // Under a smaller λ the ridge no longer hides a Gram matrix's round-off.
  private static final double SMALLEST_SAFE_LAMBDA = 1e-5;
  // A λ too small by this factor makes whitened new rows twice too large.
  private static final double TOLERATED_BIAS = 4;

  private final Sample sample;
  private final Spectrum spectrum;
  private final GiwLikelihood published;
  private final GiwLikelihood likelihood;
  private final double lambda;
  private final FactoredCovariance covariance;

  private Giw(
      Sample sample,
      Spectrum spectrum,
      double trace,
      Shrinkage shrinkage,
      Supplier<Double> squaredNorm,
      Job job) {
    this.sample = sample;
    this.spectrum = spectrum;
    this.published =
        new GiwLikelihood(spectrum.values(), trace, sample.z().rows(), sample.units().dimension());
    this.likelihood = shrinkage == Shrinkage.Rule.EB ? trusted(published, sample, job) : published;
    this.lambda = Intensity.of(shrinkage, sample, likelihood, squaredNorm, job);
    double ridge = likelihood.ridge(lambda);
    // A rule gives 0 up to round-off on two rows, and such a ridge would only amplify noise.
    this.covariance =
        FactoredCovariance.of(
            sample.units(),
            spectrum,
            1 - lambda,
            ridge < 1e-14 * trace / sample.units().dimension() ? 0 : ridge);
  }

  public static Giw fit(DMatrixRMaj data, GiwOptions options, Job job) {
    return fit(
        Sample.of(data, null, Sample.Options.of(options.scaling()), job),
        options.shrinkage(),
        options.rank(),
        job);
  }

  /** Shrinks a sample that was taken in any way. */
  public static Giw fit(Sample sample, Shrinkage shrinkage, OptionalInt rank, Job job) {
    int components = Math.min(rank.orElse(Integer.MAX_VALUE), sample.possibleRank());
    Algebra algebra = sample.algebra(components, job);
    View z = sample.z();
    if (components < sample.possibleRank()) {
      Supplier<Double> squaredNorm =
          () ->
              Math.pow(
                  NormOps_DDRM.normF(algebra.gram(z.columns() > z.rows() ? z.transpose() : z))
                      / sample.denominator(),
                  2);
      return new Giw(
          sample,
          Spectrum.partial(z, sample.denominator(), components, algebra),
          sample.trace(),
          shrinkage,
          squaredNorm,
          job);
    }
    Spectrum spectrum =
        shrinkage instanceof Shrinkage.Fixed fixed && fixed.lambda() < SMALLEST_SAFE_LAMBDA
            ? sample.preciseSpectrum(algebra)
            : Spectrum.of(z, sample.denominator(), algebra);
    return new Giw(
        sample,
        spectrum,
        Matrices.sum(spectrum.values()),
        shrinkage,
        () -> Matrices.sum(Matrices.map(spectrum.values(), value -> value * value)),
        job);
  }

  /**
   * The published likelihood counts n rows, though centring leaves n − 1 independent ones. It takes
   * the lost direction for proof of no noise, which drags λ down as p nears n² and pins it to its
   * bound beyond that, even on pure noise. There the count is put right.
   */
  private static GiwLikelihood trusted(GiwLikelihood published, Sample sample, Job job) {
    int independent = sample.possibleRank();
    if (independent == sample.units().dimension()) {
      return published;
    }
    GiwLikelihood recounted = published.withRows(independent);
    if (recounted.best() <= TOLERATED_BIAS * published.best()) {
      return published;
    }
    job.warn(
        "With so many columns for so few rows, the published GIW-EB likelihood collapses towards lambda 0. Lambda was estimated from the "
            + independent
            + " independent rows that centring leaves.");
    return recounted;
  }

  /**
   * The likelihood as published, which {@link #likelihood} is too unless the data is extremely
   * wide.
   */
  public GiwLikelihood publishedLikelihood() {
    return published;
  }

  public double lambda() {
    return lambda;
  }

  public GiwLikelihood likelihood() {
    return likelihood;
  }

  /** The computed eigenvalues of S, in standardised units. */
  public double[] sampleEigenvalues() {
    return spectrum.values().clone();
  }

  public FactoredCovariance covariance() {
    return covariance;
  }

  /** The fitted rows, whitened. */
  public DMatrixRMaj whitened(Job job) {
    return rowsTimesPower(Power.WHITEN, job).apply(0, sample.z().rows());
  }

  /**
   * Ranges of the fitted rows under a negative power. On wide data this is (U·f·Uᵀ + τ^α·I)·Z, a
   * third of the work of going through V.
   */
  public BiFunction<Integer, Integer, DMatrixRMaj> rowsTimesPower(Power power, Job job) {
    if (power.exponent() > 0) {
      throw new IllegalArgumentException("Only negative powers start from standardised rows.");
    }
    View z = sample.z();
    Algebra algebra = sample.algebra(spectrum.rank(), job);
    double[] after = power.outputFactors(sample.units());
    double[] zeros = new double[after.length];
    Optional<DMatrixRMaj> rowVectors =
        spectrum.rowVectors().filter(left -> 3L * left.numCols >= left.numRows);
    if (rowVectors.isPresent()) {
      LinearMap mixing = covariance.power(rowVectors.get(), power.exponent());
      return (from, to) ->
          AffineMap.finish(
              algebra.multiply(View.of(mixing.rows(from, to, algebra)), z), after, zeros, job);
    }
    LinearMap matrix = covariance.standardisedPower(power.exponent()).cheapest(algebra);
    return (from, to) ->
        AffineMap.finish(matrix.apply(z.rows(from, to), algebra), after, zeros, job);
  }

  /** The scalar summaries of the shrunk matrix. */
  public CovarianceSummaries summaries(Scaling scaling, Job job) {
    Algebra algebra = sample.algebra(spectrum.rank(), job);
    return CovarianceSummaries.of(
        covariance,
        lambda,
        scaling,
        vector -> spectrum.squaredCoordinates(vector, sample.z(), sample.denominator(), algebra),
        algebra);
  }
}
