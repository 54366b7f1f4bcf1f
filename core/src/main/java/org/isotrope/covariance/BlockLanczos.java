package org.isotrope.covariance;

import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Eigen;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** The largest eigenpairs of AᵀA, from a block Krylov space with a fixed seed. */
final class BlockLanczos {
  private static final long SEED = 1;
  // Up to this size, a full decomposition is as quick.
  private static final int SMALL = 600;
  private static final int BLOCK = 16;
  // Forming AᵀA costs as much as a product with half as many vectors as it has columns.
  private static final int GRAM_COLUMNS_PER_EIGENVALUE = 80;
  private static final double TOLERANCE = 1e-8;

  private final Algebra algebra;
  private final int size;
  private final UnaryOperator<DMatrixRMaj> operator;

  /** The orthonormal basis, a vector in each row. */
  private final DMatrixRMaj basis;

  /** The lower triangle of the operator in that basis. */
  private final DMatrixRMaj projection;

  private int used;

  private BlockLanczos(
      int size, int capacity, UnaryOperator<DMatrixRMaj> operator, Algebra algebra) {
    this.algebra = algebra;
    this.size = size;
    this.operator = operator;
    this.basis = new DMatrixRMaj(capacity, size);
    this.projection = new DMatrixRMaj(capacity, capacity);
  }

  static Eigen largest(View a, int count, Algebra algebra) {
    int size = a.columns();
    if (size <= Math.max(SMALL, 6 * count)) {
      Eigen all = algebra.eigen(algebra.gram(a));
      return new Eigen(Arrays.copyOf(all.values(), Math.min(count, size)), all.vectors());
    }
    UnaryOperator<DMatrixRMaj> operator;
    if (size <= GRAM_COLUMNS_PER_EIGENVALUE * (count + BLOCK)) {
      DMatrixRMaj gram = algebra.gram(a);
      operator = rows -> algebra.multiply(rows, gram);
    } else {
      operator =
          rows -> algebra.multiply(View.of(algebra.multiply(View.of(rows), a.transpose())), a);
    }
    int capacity = Math.min(size, 12 * count + 40 * BLOCK) / BLOCK * BLOCK;
    return new BlockLanczos(size, capacity, operator, algebra).solve(count);
  }

  private Eigen solve(int count) {
    DMatrixRMaj next = RandomMatrices_DDRM.rectangleGaussian(BLOCK, size, 0, 1, new Random(SEED));
    int nextCheck = 2 * count + 2 * BLOCK;
    while (true) {
      DMatrixRMaj image = extend(next);
      next = withoutBasis(image);
      boolean full = used == basis.numRows;
      if (used >= nextCheck || full) {
        DMatrixRMaj square = View.of(projection).rows(0, used).columns(0, used).copy();
        Matrices.mirrorLower(square);
        Eigen ritz = algebra.eigen(square);
        View wanted = View.of(ritz.vectors()).columns(0, count);
        double[] values = Arrays.copyOf(ritz.values(), count);
        boolean converged = hasConverged(values, wanted, next);
        if (converged || full) {
          if (!converged) {
            algebra
                .job()
                .warn(
                    "The smallest of the "
                        + count
                        + " components lie among many of nearly equal size, and are approximate.");
          }
          return new Eigen(values, algebra.multiply(known().transpose(), wanted));
        }
        nextCheck = used + used / 2;
      }
    }
  }

  /** Adds a block to the basis, and returns the operator applied to it. */
  private DMatrixRMaj extend(DMatrixRMaj block) {
    // The second round mends the arbitrary vectors that fill a block once the rank is exhausted.
    DMatrixRMaj orthonormal = orthonormalRows(withoutBasis(orthonormalRows(block)));
    CommonOps_DDRM.insert(orthonormal, basis, used, 0);
    used += BLOCK;
    DMatrixRMaj image = operator.apply(orthonormal);
    CommonOps_DDRM.insert(
        algebra.multiply(View.of(image), known().transpose()), projection, used - BLOCK, 0);
    return image;
  }

  /** An eigenvalue's error goes with the square of its residual. */
  private boolean hasConverged(double[] values, View coefficients, DMatrixRMaj remainder) {
    double[] residuals =
        Matrices.rowSquares(
            View.of(
                algebra.multiply(
                    coefficients.rows(used - BLOCK, used).transpose(), View.of(remainder))));
    return IntStream.range(0, values.length)
        .allMatch(
            i ->
                residuals[i]
                    <= TOLERANCE * Math.pow(Math.max(values[i], TOLERANCE * values[0]), 2));
  }

  private View known() {
    return View.of(basis).rows(0, used);
  }

  private DMatrixRMaj withoutBasis(DMatrixRMaj rows) {
    DMatrixRMaj spanned =
        algebra.multiply(View.of(algebra.multiply(View.of(rows), known().transpose())), known());
    return CommonOps_DDRM.subtract(rows, spanned, null);
  }

  private DMatrixRMaj orthonormalRows(DMatrixRMaj rows) {
    return CommonOps_DDRM.transpose(algebra.svd(rows).right(), null);
  }
}
