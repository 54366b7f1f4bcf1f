package org.isotrope.whitening;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.InputException;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Eigen;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** Functions of positive definite matrices, and weighted sums of them over a set. */
final class Definite {
  // Partial sums over this many matrices are the tasks, so the total has one order on any machine.
  private static final int PER_TASK = 4;

  private final Algebra algebra;
  private final double[] weights;

  Definite(Algebra algebra, double[] weights) {
    this.algebra = algebra;
    this.weights = weights;
  }

  Algebra algebra() {
    return algebra;
  }

  int count() {
    return weights.length;
  }

  double weight(int index) {
    return weights[index];
  }

  /** Σ wᵢ·term(i). */
  DMatrixRMaj mean(IntFunction<DMatrixRMaj> term) {
    List<DMatrixRMaj> parts =
        algebra
            .job()
            .map(
                (count() - 1) / PER_TASK + 1,
                task -> {
                  DMatrixRMaj sum = times(weights[task * PER_TASK], term.apply(task * PER_TASK));
                  for (int i = task * PER_TASK + 1;
                      i < Math.min(count(), (task + 1) * PER_TASK);
                      i++) {
                    CommonOps_DDRM.addEquals(sum, weights[i], term.apply(i));
                  }
                  return sum;
                });
    parts.subList(1, parts.size()).forEach(part -> CommonOps_DDRM.addEquals(parts.get(0), part));
    return parts.get(0);
  }

  <T> List<T> each(IntFunction<T> function) {
    return algebra.job().map(count(), function);
  }

  DMatrixRMaj factor(DMatrixRMaj matrix) {
    return algebra.cholesky(matrix).orElseThrow(Definite::tooSingular);
  }

  DMatrixRMaj inverse(DMatrixRMaj matrix) {
    return algebra.gram(View.of(algebra.invertLower(factor(matrix))));
  }

  /** F·Fᵀ. */
  DMatrixRMaj square(DMatrixRMaj factor) {
    return algebra.gram(View.of(factor).transpose());
  }

  /** A·M·Aᵀ. */
  DMatrixRMaj congruence(View a, DMatrixRMaj matrix) {
    return algebra.multiply(View.of(algebra.multiply(a, View.of(matrix))), a.transpose());
  }

  /** U·diag(values)·Uᵀ. */
  DMatrixRMaj compose(DMatrixRMaj vectors, double[] values) {
    if (!Double.isFinite(Matrices.sum(values))) {
      throw tooSingular();
    }
    return algebra.multiply(Matrices.scaledColumns(vectors, values), View.of(vectors).transpose());
  }

  DMatrixRMaj function(DMatrixRMaj symmetric, DoubleUnaryOperator function) {
    Eigen eigen = algebra.eigen(symmetric);
    return compose(eigen.vectors(), Matrices.map(eigen.values(), function));
  }

  static DMatrixRMaj times(double factor, DMatrixRMaj matrix) {
    DMatrixRMaj product = matrix.createLike();
    CommonOps_DDRM.scale(factor, matrix, product);
    return product;
  }

  private static InputException tooSingular() {
    return new InputException(
        "The matrices are too close to singular for this {metric}. Set {covariance} to shrunk, or use the euclidean metric.");
  }
}
