package org.isotrope.operation.depth;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.depth.Depth;
import org.isotrope.depth.DepthOptions;
import org.isotrope.kernel.Matrices;
import org.isotrope.operation.data.Dataset;

/** The depth and rank of each row within its group. Ungrouped rows form one group with no name. */
final class GroupedDepths {
  private static final String UNGROUPED = "";

  private final Map<String, Depth> fits = new LinkedHashMap<>();
  private final Map<String, Integer> deepest = new LinkedHashMap<>();
  private final double[] depths;
  private final double[] ranks;

  GroupedDepths(Dataset data, Dataset reference, boolean grouped, DepthOptions options, Job job) {
    depths = new double[data.values().numRows];
    ranks = new double[depths.length];
    Map<String, int[]> scored = groups(data, grouped);
    Map<String, int[]> known = groups(reference, grouped);
    List<String> unknown =
        scored.keySet().stream().filter(name -> !known.containsKey(name)).toList();
    if (!unknown.isEmpty()) {
      throw new InputException(
          reference.name()
              + " has no rows of group "
              + Words.some(unknown)
              + ". Add some, or remove that group from "
              + data.name()
              + ".");
    }
    for (Map.Entry<String, int[]> group : known.entrySet()) {
      Job part = job.part((double) fits.size() / known.size(), (fits.size() + 1.0) / known.size());
      DMatrixRMaj referenceRows = rows(reference, group.getValue());
      Depth depth =
          reference.explaining(
              () -> fit(group.getKey(), referenceRows, data.columns(), options, part.part(0, 0.5)));
      fits.put(group.getKey(), depth);
      int[] members = scored.get(group.getKey());
      if (members != null) {
        DMatrixRMaj rows = data.equals(reference) ? referenceRows : rows(data, members);
        record(group.getKey(), members, depth.of(rows, part.part(0.5, 1)));
      }
    }
  }

  private static Map<String, int[]> groups(Dataset data, boolean grouped) {
    return grouped
        ? data.groups(0)
        : Map.of(UNGROUPED, IntStream.range(0, data.values().numRows).toArray());
  }

  private static DMatrixRMaj rows(Dataset data, int[] members) {
    return members.length == data.values().numRows
        ? data.values()
        : Matrices.pickRows(data.values(), members);
  }

  private static Depth fit(
      String group, DMatrixRMaj rows, List<String> columns, DepthOptions options, Job job) {
    try {
      return Depth.fit(rows, columns, options, job);
    } catch (InputException e) {
      throw group.equals(UNGROUPED)
          ? e
          : new InputException("In group \"" + group + "\": " + e.getMessage(), e);
    }
  }

  private void record(String group, int[] members, double[] values) {
    int[] places = Depth.ranks(values);
    for (int i = 0; i < members.length; i++) {
      depths[members[i]] = values[i];
      ranks[members[i]] = places[i];
      if (places[i] == 1) {
        deepest.putIfAbsent(group, members[i]);
      }
    }
  }

  double[] depths() {
    return depths;
  }

  double[] ranks() {
    return ranks;
  }

  /** The deepest row of each group that has rows to score; the first, where several tie. */
  Map<String, Integer> deepest() {
    return deepest;
  }

  /** The depth fitted to each group of the reference. */
  Map<String, Depth> fits() {
    return fits;
  }
}
