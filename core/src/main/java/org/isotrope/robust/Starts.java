package org.isotrope.robust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/**
 * Cheap ways to rank rows from the centre outwards. Rows are only ever chosen by their rank, never
 * by their place in the table.
 */
final class Starts {
  /** The pilot and the two rankings that every problem gets. */
  static final int FEWEST = 3;

  private static final int DIRECTIONS = 48;
  private static final int MOST_NEIGHBOURHOODS = 40;

  private final SearchSpace space;
  private final int[] byNorm;
  private final double[] unitMetric;
  private final double[] plainOutlyingness;

  Starts(SearchSpace space) {
    this.space = space;
    byNorm = OrderStatistics.ascending(space.squaredNorms());
    unitMetric = Matrices.filled(space.coordinates().numCols, 1);
    plainOutlyingness = outlyingness(unitMetric);
  }

  /** How far out each row lies in some projection, in standard deviations. */
  double[] outlyingness() {
    return plainOutlyingness;
  }

  /**
   * The ranking that is hardest to fool: a row must be unremarkable in every projection, plain or
   * whitened, and in its norm. Unlike the determinant, this does not favour a tight cluster.
   */
  double[] cautious() {
    double[] scores = outlyingness(space.precisions());
    double[] norms = Matrices.map(space.squaredNorms(), Math::cbrt);
    Outlyingness.Spread spread = Outlyingness.Spread.of(norms);
    double sigma = OrderStatistics.MAD_TO_SIGMA * spread.deviation() + Double.MIN_NORMAL;
    Arrays.setAll(
        scores,
        i ->
            Math.max(
                Math.max(scores[i], plainOutlyingness[i]), (norms[i] - spread.median()) / sigma));
    return scores;
  }

  /** The other rankings. Small problems, whose objective is the most rugged, get more of them. */
  List<Supplier<double[]>> others(double[] pilotDistances) {
    double[] origin = new double[unitMetric.length];
    List<Supplier<double[]>> starts = new ArrayList<>();
    starts.add(space::squaredNorms);
    starts.add(() -> distancesFrom(origin, space.precisions()));
    double costOfOne = (double) space.rows() * unitMetric.length * (unitMetric.length + 100);
    int count = (int) Math.min(Math.min(MOST_NEIGHBOURHOODS, space.rows()), 1.5e7 / costOfOne);
    int[] order = count == 0 ? new int[0] : OrderStatistics.ascending(pilotDistances);
    for (int k = 0; k < count; k++) {
      int[] seed = {order[k * order.length / count]};
      double[] point = Matrices.pickRows(space.coordinates(), seed).data;
      double[] metric = k % 2 == 0 ? unitMetric : space.precisions();
      starts.add(() -> distancesFrom(point, metric));
    }
    return starts;
  }

  private double[] distancesFrom(double[] point, double[] metric) {
    return Matrices.rowSquares(
        View.scaled(space.coordinates(), point, Matrices.map(metric, Math::sqrt)));
  }

  private double[] outlyingness(double[] metric) {
    int n = space.rows();
    int[] through = new int[n <= 2 * DIRECTIONS ? n : DIRECTIONS];
    Arrays.setAll(through, k -> byNorm[n - 1 - (int) ((long) k * n / through.length)]);
    double[] outlyingness = new double[n];
    // A few directions at a time keep a tall table's projections small.
    int step = Math.max(4, (1 << 20) / n);
    for (int from = 0; from < through.length; from += step) {
      int[] some = Arrays.copyOfRange(through, from, Math.min(through.length, from + step));
      DMatrixRMaj projections =
          space
              .algebra()
              .multiply(
                  Matrices.scaledColumns(Matrices.pickRows(space.coordinates(), some), metric),
                  View.of(space.coordinates()).transpose());
      double[] found = Outlyingness.throughRows(projections, some, space.algebra().job());
      Arrays.setAll(outlyingness, i -> Math.max(outlyingness[i], found[i]));
    }
    return outlyingness;
  }
}
