package org.isotrope.whitening;

import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Job;
import org.isotrope.base.Memory;
import org.isotrope.covariance.AffineMap;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.LinearMap;
import org.isotrope.covariance.Power;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.model.Fields;

/**
 * A whitening transform: x goes to (x − centre)·F, and back through iF.
 *
 * @param kept the covariance of the kept components alone
 */
public record Whitener(FactoredCovariance kept, Rotation rotation) {
  /** The map whose linear part is F. */
  public AffineMap forward(Job job) {
    return switch (rotation) {
      case PCA, PCA_COR ->
          AffineMap.fromData(kept.units(), new LinearMap.Dense(scaledVectors(-0.5)));
      case ZCA, ZCA_COR -> kept.map(Power.WHITEN, job);
      case CHOLESKY ->
          Power.WHITEN.forward(
              kept.units(),
              new LinearMap.Dense(View.of(algebra(job).invertLower(lowerFactor(job))).transpose()));
    };
  }

  /** The map whose linear part is iF. */
  public AffineMap inverse(Job job) {
    return switch (rotation) {
      case PCA, PCA_COR ->
          AffineMap.toData(
              kept.eigenvalues().length,
              new LinearMap.Dense(scaledVectors(0.5).transpose()),
              kept.units());
      case ZCA, ZCA_COR -> kept.inverseMap(Power.WHITEN, job);
      case CHOLESKY ->
          Power.COLOUR.forward(
              kept.units(), new LinearMap.Dense(View.of(lowerFactor(job)).transpose()));
    };
  }

  public Fields toFields() {
    return kept.toFields().put("rotation", rotation);
  }

  public static Whitener from(Fields fields) {
    return new Whitener(FactoredCovariance.from(fields), fields.choice("rotation", Rotation.class));
  }

  private View scaledVectors(double exponent) {
    return Matrices.scaledColumns(
        kept.vectors(), Matrices.map(kept.eigenvalues(), value -> Math.pow(value, exponent)));
  }

  /** The Cholesky factor from the QR decomposition of a square root, which keeps its digits. */
  private DMatrixRMaj lowerFactor(Job job) {
    int size = kept.units().columns();
    Memory.requireMatrices("The Cholesky factor", size, size, 5);
    DMatrixRMaj root = kept.standardisedPower(0.5).rows(0, size, algebra(job));
    for (int j : kept.units().constantColumns()) {
      root.set(j, j, 1);
    }
    DMatrixRMaj lower = CommonOps_DDRM.transpose(algebra(job).triangle(View.of(root)), null);
    CommonOps_DDRM.multCols(
        lower,
        IntStream.range(0, size).mapToDouble(j -> Math.copySign(1, lower.get(j, j))).toArray());
    return lower;
  }

  private Algebra algebra(Job job) {
    return Algebra.forWork(job, 4 * Math.pow(kept.units().columns(), 3));
  }
}
