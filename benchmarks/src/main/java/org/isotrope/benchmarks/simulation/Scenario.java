package org.isotrope.benchmarks.simulation;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Eigen;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** The correlation structures of the GIW-EB paper's simulation. */
enum Scenario {
  CONSTANT("1. Constant correlation 0.6", 1, 0.6, 1),
  AUTOCORRELATED("2. Autocorrelation 0.95", 1, 1, 0.95),
  CONSTANT_BLOCKS("3. Four blocks of constant correlation 0.6", 4, 0.6, 1),
  AUTOCORRELATED_BLOCKS("4. Four blocks of autocorrelation 0.95", 4, 1, 0.95);

  private final String title;
  private final int blocks;
  private final double level;
  private final double decay;

  /** Within a block, columns that lie d apart have the correlation level · decay^d. */
  Scenario(String title, int blocks, double level, double decay) {
    this.title = title;
    this.blocks = blocks;
    this.level = level;
    this.decay = decay;
  }

  String title() {
    return title;
  }

  /** The symmetric root of the correlation matrix, whose inverse is the oracle's whitening. */
  DMatrixRMaj root(int columns, Algebra algebra) {
    int size = columns / blocks;
    DMatrixRMaj block = new DMatrixRMaj(size, size);
    Arrays.setAll(
        block.data,
        cell ->
            cell / size == cell % size
                ? 1
                : level * Math.pow(decay, Math.abs(cell / size - cell % size)));
    Eigen eigen = algebra.eigen(block);
    DMatrixRMaj blockRoot =
        algebra.multiply(
            Matrices.scaledColumns(eigen.vectors(), Matrices.map(eigen.values(), Math::sqrt)),
            View.of(eigen.vectors()).transpose());
    DMatrixRMaj root = new DMatrixRMaj(columns, columns);
    for (int first = 0; first < columns; first += size) {
      CommonOps_DDRM.insert(blockRoot, root, first, first);
    }
    return root;
  }
}
