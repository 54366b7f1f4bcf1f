package org.isotrope.kernel;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;

/**
 * The few calls that a back end supplies. Each runs on the calling thread, leaves its arguments
 * unchanged and is given no empty matrix. {@link Algebra} spreads them over threads.
 */
interface Kernel {
  /** Writes a·b into {@code target}, with its first entry at the given place. */
  void multiply(View a, View b, DMatrixRMaj target, int row, int column);

  /** Returns aᵀ·a, of which only the lower triangle need be right. */
  DMatrixRMaj lowerGram(View a);

  Eigen eigen(DMatrixRMaj symmetric);

  /** Returns the lower factor L of L·Lᵀ, or nothing if the matrix is not positive definite. */
  Optional<DMatrixRMaj> cholesky(DMatrixRMaj symmetric);

  /** Solves L·X = B. */
  DMatrixRMaj solveLower(DMatrixRMaj lower, DMatrixRMaj right);

  DMatrixRMaj invertLower(DMatrixRMaj lower);

  /** Returns R of the QR decomposition of a matrix with no more columns than rows. */
  DMatrixRMaj triangle(DMatrixRMaj tall);

  Svd svd(DMatrixRMaj matrix);
}
