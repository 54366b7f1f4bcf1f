package org.isotrope.benchmarks.speed;

import java.util.Locale;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.kernel.Matrices;

/** How Isotrope's answer compares with a peer's. */
record Agreement(boolean holds, String detail) {
  // Both searches are heuristic, so either may end a little above the other.
  private static final double SLACK_PER_COLUMN = 1e-3;

  /** The largest difference, relative to the peer's largest entry. */
  static Agreement within(double tolerance, String what, DMatrixRMaj ours, DMatrixRMaj theirs) {
    if (ours.numRows != theirs.numRows || ours.numCols != theirs.numCols) {
      return new Agreement(
          false,
          what
              + ": "
              + Markdown.shape(ours.numRows, ours.numCols)
              + " against "
              + Markdown.shape(theirs.numRows, theirs.numCols));
    }
    DMatrixRMaj difference = CommonOps_DDRM.subtract(ours, theirs, null);
    double gap =
        MatrixFeatures_DDRM.hasUncountable(difference)
            ? Double.NaN
            : CommonOps_DDRM.elementMaxAbs(difference) / CommonOps_DDRM.elementMaxAbs(theirs);
    return new Agreement(gap <= tolerance, String.format(Locale.ROOT, "%s to %.0e", what, gap));
  }

  /** For components, whose signs are arbitrary. */
  static Agreement upToSign(double tolerance, DMatrixRMaj ours, DMatrixRMaj theirs) {
    return within(tolerance, "values", magnitudes(ours), magnitudes(theirs));
  }

  /** Whether Isotrope's log-determinant, which both minimise, is as low as the peer's. */
  static Agreement objective(double ours, double theirs, int columns) {
    double gain = theirs - ours;
    return new Agreement(
        gain >= -SLACK_PER_COLUMN * columns,
        String.format(
            Locale.ROOT, "log det %s by %.3f", gain >= 0 ? "lower" : "higher", Math.abs(gain)));
  }

  private static DMatrixRMaj magnitudes(DMatrixRMaj matrix) {
    return DMatrixRMaj.wrap(matrix.numRows, matrix.numCols, Matrices.map(matrix.data, Math::abs));
  }
}
