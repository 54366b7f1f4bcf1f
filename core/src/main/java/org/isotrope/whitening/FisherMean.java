package org.isotrope.whitening;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Eigen;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * The Fisher (Karcher) mean by Newton's method. The decompositions that give the gradient also give
 * the Hessian, at the price of a few products, so two or three rounds of them replace dozens.
 */
final class FisherMean {
  private static final int MOST_INNER_STEPS = 25;

  private final Definite set;

  /** G's factor F, and its inverse. */
  private final DMatrixRMaj factor;

  private final DMatrixRMaj inverse;

  /** For each matrix, the logarithm of F⁻¹·C·F⁻ᵀ in decomposed form. */
  private final List<Eigen> logarithms;

  private final DMatrixRMaj gradient;
  private final double size;

  private FisherMean(
      List<DMatrixRMaj> matrices, DMatrixRMaj factor, DMatrixRMaj inverse, Definite set) {
    this.set = set;
    this.factor = factor;
    this.inverse = inverse;
    List<Eigen> logs =
        set.each(
            i -> {
              Eigen eigen = set.algebra().eigen(set.congruence(View.of(inverse), matrices.get(i)));
              return new Eigen(Matrices.map(eigen.values(), Math::log), eigen.vectors());
            });
    this.logarithms = logs;
    this.gradient = set.mean(i -> set.compose(logs.get(i).vectors(), logs.get(i).values()));
    this.size = NormOps_DDRM.normF(gradient);
  }

  static MatrixMean of(
      List<DMatrixRMaj> matrices, DMatrixRMaj start, Definite set, MeanOptions options) {
    DMatrixRMaj factor = set.factor(start);
    FisherMean point = new FisherMean(matrices, factor, set.algebra().invertLower(factor), set);
    int iterations = 1;
    double length = 1;
    while (point.size > Math.max(options.tolerance(), point.roundOff())) {
      options.checkIterations(iterations++, point.size);
      FisherMean next = point.moved(matrices, point.newtonStep(options.tolerance()), length);
      // Far from the mean, a whole Newton step can overshoot.
      length = next.size < point.size ? Math.min(1, 2 * length) : length / 2;
      point = next.size < point.size ? next : point;
    }
    return new MatrixMean(set.square(point.factor), iterations);
  }

  /** The smallest gradient that can be told from zero, given the matrices' condition. */
  private double roundOff() {
    double condition = 0;
    for (int i = 0; i < set.count(); i++) {
      double[] logs = logarithms.get(i).values();
      condition += set.weight(i) * Math.exp(logs[0] - logs[logs.length - 1]);
    }
    return 4 * Math.ulp(1.0) * (condition + factor.numRows);
  }

  private FisherMean moved(List<DMatrixRMaj> matrices, DMatrixRMaj direction, double length) {
    Algebra algebra = set.algebra();
    Eigen step = algebra.eigen(direction);
    DMatrixRMaj forward =
        set.compose(
            step.vectors(), Matrices.map(step.values(), value -> Math.exp(length * value / 2)));
    DMatrixRMaj back =
        set.compose(
            step.vectors(), Matrices.map(step.values(), value -> Math.exp(-length * value / 2)));
    return new FisherMean(
        matrices, algebra.multiply(factor, forward), algebra.multiply(back, inverse), set);
  }

  /** Solves Hessian·X = gradient by conjugate gradients, only as well as the next round can use. */
  private DMatrixRMaj newtonStep(double tolerance) {
    List<DMatrixRMaj> curvatures = set.each(i -> curvature(logarithms.get(i).values()));
    double target = Math.max(tolerance / 4, size * Math.min(0.01, size / 1000));
    DMatrixRMaj solution = gradient.createLike();
    DMatrixRMaj residual = gradient.copy();
    DMatrixRMaj direction = gradient.copy();
    double squares = size * size;
    for (int step = 0; step < MOST_INNER_STEPS && squares > target * target; step++) {
      DMatrixRMaj image = hessianTimes(direction, curvatures);
      double length = squares / inner(direction, image);
      CommonOps_DDRM.addEquals(solution, length, direction);
      CommonOps_DDRM.addEquals(residual, -length, image);
      double before = squares;
      squares = inner(residual, residual);
      CommonOps_DDRM.add(residual, squares / before, direction, direction);
    }
    return solution;
  }

  private DMatrixRMaj hessianTimes(DMatrixRMaj direction, List<DMatrixRMaj> curvatures) {
    return set.mean(
        i -> {
          View vectors = View.of(logarithms.get(i).vectors());
          DMatrixRMaj rotated = set.congruence(vectors.transpose(), direction);
          CommonOps_DDRM.elementMult(rotated, curvatures.get(i));
          return set.congruence(vectors, rotated);
        });
  }

  /** The Hessian's eigenvalues (d/2)·coth(d/2), for each difference d of two log-eigenvalues. */
  private static DMatrixRMaj curvature(double[] logs) {
    double[] values = Matrices.map(logs, Math::exp);
    DMatrixRMaj curvature = new DMatrixRMaj(logs.length, logs.length);
    for (int a = 0; a < logs.length; a++) {
      for (int b = 0; b < logs.length; b++) {
        double gap = logs[a] - logs[b];
        curvature.unsafe_set(
            a,
            b,
            Math.abs(gap) < 1e-5 ? 1 : gap / 2 * (values[a] + values[b]) / (values[a] - values[b]));
      }
    }
    return curvature;
  }

  private static double inner(DMatrixRMaj a, DMatrixRMaj b) {
    return CommonOps_DDRM.dot(Matrices.column(a.data), Matrices.column(b.data));
  }
}
