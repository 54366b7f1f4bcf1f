package org.isotrope.operation.depth;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.depth.DepthMeasure;
import org.isotrope.kernel.Matrices;
import org.isotrope.operation.Summary;
import org.isotrope.operation.data.Dataset;
import org.isotrope.report.Axis;
import org.isotrope.report.Listing;
import org.isotrope.report.Plot;
import org.isotrope.report.Report;
import org.isotrope.report.Series;
import org.isotrope.robust.RobustComponents;

/** The page of a depth: the rows on two robust components, coloured by depth. */
final class DepthReport {
  private static final int LISTED = 10;
  private static final int LABELLED = 6;

  private DepthReport() {}

  static String page(
      Dataset data, Dataset reference, GroupedDepths result, Summary summary, Job job) {
    Report report = new Report("Robust depth of " + data.name());
    if (Words.label(DepthMeasure.RRMD).equals(summary.values().get("depth"))) {
      report.note(
          "RRMD is highest at the median distance, on a shell around the centre. It ranks neither central rows first nor outliers alone last.");
    }
    boolean grouped = summary.values().containsKey("groups");
    int[] order = Matrices.descendingOrder(result.depths());
    int count = Math.min(LISTED, order.length);
    int[] deepest =
        grouped
            ? result.deepest().values().stream().mapToInt(Integer::intValue).toArray()
            : Arrays.copyOf(order, count);
    int[] shallowest = IntStream.range(0, count).map(k -> order[order.length - 1 - k]).toArray();
    return report
        .add(plot(data, reference, result, shallowest, job))
        .add(
            listing(
                grouped ? "The deepest row of each group" : "Deepest rows",
                deepest,
                data,
                result,
                grouped))
        .add(listing("Shallowest rows", shallowest, data, result, grouped))
        .scalars("Summary", summary.values())
        .html();
  }

  private static Plot plot(
      Dataset data, Dataset reference, GroupedDepths result, int[] shallowest, Job job) {
    Set<Integer> labelled = new HashSet<>(result.deepest().values());
    Arrays.stream(shallowest).limit(LABELLED).forEach(labelled::add);
    UnaryOperator<Series> dress =
        series ->
            series
                .colouredBy("depth", result.depths())
                .named(data.rowNames()::get)
                .labelled(labelled::contains);
    String labels = "Labels mark the deepest and the shallowest rows.";
    if (data.columns().size() == 1) {
      return new Plot("Rows by depth", Axis.linear(data.columns().get(0)), Axis.linear("Depth"))
          .add(dress.apply(Series.points("Rows", column(data.values(), 0), result.depths())))
          .caption(labels)
          .wide();
    }
    DMatrixRMaj plane =
        RobustComponents.project(data.values(), reference.values(), data.columns(), job);
    return new Plot(
            "Rows by depth", Axis.linear("Robust component 1"), Axis.linear("Robust component 2"))
        .add(dress.apply(Series.points("Rows", column(plane, 0), column(plane, 1))))
        .caption(
            labels
                + " Depth uses all columns, so a row that looks central here can still be shallow.")
        .wide();
  }

  private static double[] column(DMatrixRMaj matrix, int index) {
    return Matrices.pickColumns(matrix, new int[] {index}).data;
  }

  private static Listing listing(
      String title, int[] rows, Dataset data, GroupedDepths result, boolean grouped) {
    Listing listing = new Listing(title, grouped ? "Row (group)" : "Row", "Depth", "Rank");
    for (int row : rows) {
      String name = data.rowNames().get(row);
      listing.row(
          grouped ? name + " (" + data.labels(0).get(row) + ")" : name,
          result.depths()[row],
          (int) result.ranks()[row]);
    }
    return listing;
  }
}
