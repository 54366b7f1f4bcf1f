package org.isotrope.kernel;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;
import org.ejml.interfaces.decomposition.DecompositionInterface;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** The portable back end. EJML overwrites its input and sorts nothing, which is dealt with here. */
final class EjmlKernel implements Kernel {
  private static final int DEPTH = 256;
  // EJML judges convergence against the diagonal, and never gets there among many zero eigenvalues.
  private static final double SHIFT = 0x1p-26;

  @Override
  public void multiply(View a, View b, DMatrixRMaj target, int row, int column) {
    DMatrixRMaj sum = new DMatrixRMaj(a.rows(), b.columns());
    for (int from = 0; from < a.columns(); from += DEPTH) {
      int to = Math.min(a.columns(), from + DEPTH);
      CommonOps_DDRM.multAdd(a.columns(from, to).copy(), b.rows(from, to).copy(), sum);
    }
    CommonOps_DDRM.insert(sum, target, row, column);
  }

  @Override
  public DMatrixRMaj lowerGram(View a) {
    DMatrixRMaj gram = new DMatrixRMaj(a.columns(), a.columns());
    multiply(a.transpose(), a, gram, 0, 0);
    return gram;
  }

  @Override
  public Eigen eigen(DMatrixRMaj symmetric) {
    int size = symmetric.numRows;
    EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(size, true, true);
    double shift = SHIFT * CommonOps_DDRM.elementMaxAbs(symmetric);
    DMatrixRMaj shifted = symmetric.copy();
    Matrices.addToDiagonal(shifted, shift);
    double unit = decomposeInUnits(solver, shifted);
    double[] values = new double[size];
    Arrays.setAll(values, i -> solver.getEigenvalue(i).real * unit - shift);
    DMatrixRMaj vectors = new DMatrixRMaj(size, size);
    for (int i = 0; i < size; i++) {
      CommonOps_DDRM.insert(Objects.requireNonNull(solver.getEigenVector(i)), vectors, 0, i);
    }
    int[] order = Matrices.descendingOrder(values);
    return new Eigen(Matrices.pick(values, order), Matrices.pickColumns(vectors, order));
  }

  @Override
  public Optional<DMatrixRMaj> cholesky(DMatrixRMaj symmetric) {
    CholeskyDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.chol(true);
    return solver.decompose(symmetric.copy()) ? Optional.of(solver.getT(null)) : Optional.empty();
  }

  @Override
  public DMatrixRMaj solveLower(DMatrixRMaj lower, DMatrixRMaj right) {
    DMatrixRMaj solution = new DMatrixRMaj(right.numRows, right.numCols);
    DMatrixRMaj column = new DMatrixRMaj(right.numRows, 1);
    for (int j = 0; j < right.numCols; j++) {
      CommonOps_DDRM.extractColumn(right, j, column);
      TriangularSolver_DDRM.solveL(lower.data, column.data, lower.numRows);
      CommonOps_DDRM.insert(column, solution, 0, j);
    }
    return solution;
  }

  @Override
  public DMatrixRMaj invertLower(DMatrixRMaj lower) {
    DMatrixRMaj inverse = lower.copy();
    TriangularSolver_DDRM.invertLower(inverse.data, inverse.numRows);
    return inverse;
  }

  @Override
  public DMatrixRMaj triangle(DMatrixRMaj tall) {
    QRDecomposition<DMatrixRMaj> solver = DecompositionFactory_DDRM.qr(tall.numRows, tall.numCols);
    // EJML answers false for a column of zeros, but its R is right.
    solver.decompose(tall.copy());
    return solver.getR(null, true);
  }

  @Override
  public Svd svd(DMatrixRMaj matrix) {
    SingularValueDecomposition_F64<DMatrixRMaj> solver =
        DecompositionFactory_DDRM.svd(matrix.numRows, matrix.numCols, true, true, true);
    double unit = decomposeInUnits(solver, matrix);
    double[] values = new double[solver.numberOfSingularValues()];
    Arrays.setAll(values, i -> solver.getSingularValues()[i] * unit);
    int[] order = Matrices.descendingOrder(values);
    return new Svd(
        Matrices.pickColumns(solver.getU(null, false), order),
        Matrices.pick(values, order),
        Matrices.pickColumns(solver.getV(null, false), order));
  }

  /** EJML squares entries without guarding their range, so it gets them near 1. */
  private static double decomposeInUnits(
      DecompositionInterface<DMatrixRMaj> solver, DMatrixRMaj matrix) {
    double unit = Matrices.unit(CommonOps_DDRM.elementMaxAbs(matrix));
    DMatrixRMaj scaled = matrix.copy();
    CommonOps_DDRM.divide(scaled, unit);
    if (!solver.decompose(scaled)) {
      throw new ArithmeticException("The decomposition did not converge.");
    }
    return unit;
  }
}
