package org.isotrope.robust;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** The hat matrix U·diag(weights)·Uᵀ of a ridge fit to some rows. */
final class Hat {
  private final double[] energies;
  private final double[] weights;
  private final DMatrixRMaj basis;

  Hat(PrincipalScores axes, RowSet rows, double ridge) {
    int rank = Math.min(rows.size() - 1, axes.energies().length);
    energies = Arrays.copyOf(axes.energies(), rank);
    weights = weightsUnder(ridge);
    double[] inverseRoots = Matrices.map(energies, energy -> 1 / Math.sqrt(energy));
    basis =
        View.scaled(axes.scores(), new double[rank], inverseRoots, rows.indicator())
            .columns(0, rank)
            .copy();
  }

  /** The rows' sum of squares along each axis, largest first. */
  double[] energies() {
    return energies;
  }

  double[] weights() {
    return weights;
  }

  double[] weightsUnder(double ridge) {
    return Matrices.map(energies, energy -> energy / (energy + ridge));
  }

  /** U: the left singular vectors, with zeros for the table's other rows. */
  DMatrixRMaj basis() {
    return basis;
  }
}
