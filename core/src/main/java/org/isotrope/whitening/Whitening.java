package org.isotrope.whitening;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.Complex;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Scaling;
import org.isotrope.kernel.Matrices;
import org.jspecify.annotations.Nullable;

/**
 * Whitening of data, of a covariance matrix, or of the mean covariance of groups. A fit refers to
 * the data, which must not change while the fit is in use. Counts are of variables, so a complex
 * pair of columns counts once.
 */
public final class Whitening {
  private final Estimate estimate;
  private final int parts;
  private final double[] eigenvalues;
  private final double[] cumulativeShares;
  private final int components;
  private final Whitener whitener;

  private Whitening(Estimate estimate, WhiteningOptions options, Job job) {
    this.estimate = estimate;
    this.parts = options.parts();
    FactoredCovariance covariance = estimate.covariance();
    if (covariance.eigenvalues().length < parts) {
      throw new InputException(
          options.estimator() instanceof Estimator.Robust
              ? "The central rows that MRCD chose are all the same, so there is nothing to whiten. Raise {h}, or remove the duplicates."
              : "The columns vary no more than their rounding does, so there is nothing to whiten.");
    }
    if (options.complex()) {
      covariance =
          covariance.withVectors(
              Complex.eigenvectors(covariance.vectors(), covariance.eigenvalues(), job));
    }
    double[] spanned = covariance.eigenvalues();
    int variables = covariance.units().dimension() / parts;
    double ridge = covariance.ridge();
    eigenvalues = new double[ridge > 0 ? variables : spanned.length / parts];
    Arrays.setAll(eigenvalues, i -> i * parts < spanned.length ? spanned[i * parts] : ridge);
    double[] sums = eigenvalues.clone();
    for (int i = 1; i < sums.length; i++) {
      sums[i] += sums[i - 1];
    }
    cumulativeShares = Matrices.map(sums, sum -> sum / sums[sums.length - 1]);

    Rotation rotation = options.rotation();
    if (rotation == Rotation.CHOLESKY && eigenvalues.length < variables) {
      throw new InputException(
          "Cholesky whitening needs full rank, and the covariance has rank "
              + eigenvalues.length
              + " with "
              + Words.count(variables, "variable")
              + ". Set {method} to pca or zca, or {covariance} to shrunk.");
    }
    int wanted =
        rotation == Rotation.CHOLESKY ? variables : options.components().choose(cumulativeShares);
    // The directions that only a ridge spans are all alike: they can be kept together, or not at
    // all.
    boolean withRidge = wanted * parts > spanned.length && !rotation.givesComponents();
    components = withRidge ? variables : Math.min(wanted, spanned.length / parts);
    whitener =
        new Whitener(withRidge ? covariance : covariance.leading(components * parts), rotation);
  }

  public static Whitening fit(DMatrixRMaj data, WhiteningOptions options, Job job) {
    return fit(data, null, options, job);
  }

  public static Whitening fit(
      DMatrixRMaj data, double @Nullable [] rowWeights, WhiteningOptions options, Job job) {
    return new Whitening(Estimate.ofRows(data, rowWeights, options, job), options, job);
  }

  /** Whitens the mean of the groups' covariances. */
  public static Whitening fitGroups(
      DMatrixRMaj data,
      double @Nullable [] rowWeights,
      List<Group> groups,
      MeanOptions averaging,
      WhiteningOptions options,
      Job job) {
    return new Whitening(
        new GroupMean(groups, averaging, options, job).ofRows(data, rowWeights), options, job);
  }

  /** Whitens a covariance matrix. The centre is the given one, or else zero. */
  public static Whitening fitMatrix(DMatrixRMaj covariance, WhiteningOptions options, Job job) {
    DMatrixRMaj matrix = GroupMean.given(covariance, "The matrix", options);
    return new Whitening(
        Estimate.of(
            GivenMatrix.factor(
                matrix, givenCentre(covariance, options), options.rotation().scaling(), job)),
        options,
        job);
  }

  /** Whitens the mean of covariance matrices, which are the groups of rows of {@code stacked}. */
  public static Whitening fitMatrices(
      DMatrixRMaj stacked,
      List<Group> groups,
      MeanOptions averaging,
      WhiteningOptions options,
      Job job) {
    return new Whitening(
        new GroupMean(groups, averaging, options, job)
            .ofMatrices(stacked, givenCentre(stacked, options)),
        options,
        job);
  }

  private static double[] givenCentre(DMatrixRMaj matrix, WhiteningOptions options) {
    return options.centre().orElseGet(() -> new double[matrix.numCols]);
  }

  /** Whitens rows with the fitted columns. */
  public DMatrixRMaj transform(DMatrixRMaj rows, Job job) {
    return whitener.forward(job).apply(rows, job);
  }

  public Whitener whitener() {
    return whitener;
  }

  public Estimate estimate() {
    return estimate;
  }

  /** The non-zero eigenvalues of the covariance, or of the correlation if that was rotated. */
  public double[] eigenvalues() {
    double[] scales =
        Arrays.stream(estimate.covariance().units().scale())
            .filter(scale -> scale > 0)
            .distinct()
            .limit(2)
            .toArray();
    double unit =
        whitener.rotation().scaling() == Scaling.COVARIANCE && scales.length == 1 ? scales[0] : 1;
    return Matrices.map(eigenvalues, value -> value * unit * unit);
  }

  public double[] cumulativeShares() {
    return cumulativeShares.clone();
  }

  public int rank() {
    return eigenvalues.length;
  }

  public int components() {
    return components;
  }

  public double explainedVariance() {
    return cumulativeShares[components - 1];
  }

  /** The real columns that make up one variable. */
  public int parts() {
    return parts;
  }
}
