package org.isotrope.benchmarks.robust;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.depth.Depth;
import org.isotrope.depth.DepthMeasure;
import org.isotrope.depth.DepthOptions;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;

/** The depth paper's simulation: standard normal rows, the first of which are then changed. */
final class Contamination {
  private static final int[][] SHAPES = {{100, 300}, {200, 400}};
  private static final double[] SHARES = {0.1, 0.15, 0.2, 0.3};

  /** The paper's three kinds, and a tight cluster. */
  private enum Kind {
    LOCATION(1.5, 1),
    SCALE(0, 1.5),
    LOCATION_AND_SCALE(1.5, 1.5),
    TIGHT_CLUSTER(1.5, 0.01);

    private final double shift;
    private final double variance;

    Kind(double shift, double variance) {
      this.shift = shift;
      this.variance = variance;
    }

    DMatrixRMaj apply(DMatrixRMaj clean, int rows) {
      DMatrixRMaj table = clean.copy();
      for (int k = 0; k < rows * table.numCols; k++) {
        table.data[k] = shift + Math.sqrt(variance) * table.data[k];
      }
      return table;
    }
  }

  private Contamination() {}

  static void print(boolean full) throws IOException {
    int count = full ? 20 : 3;
    System.out.println(
        "\nContaminated rows, over "
            + count
            + " tables; rrcov on the first, at a share of 20%. The last three columns"
            + " give the deepest row's percentile by true distance from the centre, among the clean rows.");
    Markdown.header(
        "Shape",
        "Kind",
        "Share",
        "Found",
        "Clean lost",
        "rrcov found",
        "rrcov lost",
        "mrcd",
        "mrcd-diagonal",
        "rrmd");
    for (int[] shape : SHAPES) {
      Random random = new Random(shape[0]);
      List<DMatrixRMaj> clean =
          Stream.generate(() -> Structure.INDEPENDENT.draw(shape[0], shape[1], random))
              .limit(count)
              .toList();
      for (Kind kind : Kind.values()) {
        for (double share : SHARES) {
          boolean quickPeer = shape[0] == 100 && kind == Kind.LOCATION;
          printRow(clean, kind, share, share == 0.2 && (full || quickPeer));
        }
      }
    }
  }

  private static void printRow(List<DMatrixRMaj> clean, Kind kind, double share, boolean withPeer)
      throws IOException {
    int n = clean.get(0).numRows;
    int bad = (int) Math.round(share * n);
    Job job = Job.quiet();
    List<DMatrixRMaj> tables = clean.stream().map(table -> kind.apply(table, bad)).toList();
    List<double[]> flags =
        tables.stream().map(table -> Flags.of(Flags.fit(table, job).pValues())).toList();
    List<double[]> peer = Flags.ofRrcov(tables.subList(0, withPeer ? 1 : 0)).stream().toList();
    Function<DepthMeasure, String> centrality =
        measure ->
            Markdown.percent(
                tables.stream()
                    .mapToDouble(table -> percentileOfDeepest(table, bad, measure, job))
                    .average()
                    .orElseThrow());
    Markdown.row(
        Markdown.shape(n, clean.get(0).numCols),
        Words.label(kind).replace('-', ' '),
        Markdown.percent(share),
        flagged(flags, 0, bad),
        flagged(flags, bad, n),
        flagged(peer, 0, bad),
        flagged(peer, bad, n),
        centrality.apply(DepthMeasure.MRCD),
        centrality.apply(DepthMeasure.MRCD_DIAGONAL),
        centrality.apply(DepthMeasure.RRMD));
  }

  private static String flagged(List<double[]> flags, int from, int to) {
    return Flags.percent(
        flags.stream()
            .mapToDouble(table -> Flags.share(table, from, to))
            .average()
            .orElse(Double.NaN));
  }

  /** The share of clean rows that are nearer to the true centre than the deepest row. */
  private static double percentileOfDeepest(
      DMatrixRMaj table, int bad, DepthMeasure measure, Job job) {
    Depth depth =
        Depth.fit(
            table,
            Collections.nCopies(table.numCols, "x"),
            DepthOptions.DEFAULTS.withMeasure(measure),
            job);
    double[] norms = Matrices.rowSquares(View.of(table));
    double deepest = norms[Matrices.descendingOrder(depth.of(table, job))[0]];
    return Flags.share(Matrices.map(norms, norm -> norm < deepest ? 1 : 0), bad, norms.length);
  }
}
