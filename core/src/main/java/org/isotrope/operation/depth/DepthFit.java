package org.isotrope.operation.depth;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.depth.Depth;
import org.isotrope.model.Fields;
import org.isotrope.operation.Fit;
import org.isotrope.table.Batch;

/** A stored depth, which scores new rows: against each group in turn, if there were groups. */
public final class DepthFit implements Fit {
  private final List<Depth> depths;

  DepthFit(List<Depth> depths) {
    this.depths = List.copyOf(depths);
  }

  public static DepthFit from(Fields fields) {
    return new DepthFit(
        IntStream.range(0, (int) fields.number("groups"))
            .mapToObj(k -> Depth.from(fields.part("group" + k)))
            .toList());
  }

  Fields toFields() {
    Fields fields = new Fields().put("groups", depths.size());
    for (int k = 0; k < depths.size(); k++) {
      fields.put("group" + k, depths.get(k).toFields());
    }
    return fields;
  }

  /** The mean of the groups' centres. */
  @Override
  public double[] centre() {
    double[] mean = new double[depths.get(0).centre().length];
    for (Depth depth : depths) {
      double[] centre = depth.centre();
      Arrays.setAll(mean, j -> mean[j] + centre[j] / depths.size());
    }
    return mean;
  }

  @Override
  public DMatrixRMaj transform(DMatrixRMaj rows, Job job) {
    throw new InputException("A depth model only scores rows, and cannot transform them.");
  }

  @Override
  public DMatrixRMaj inverse(DMatrixRMaj rows, Job job) {
    return transform(rows, job);
  }

  @Override
  public Batch score(DMatrixRMaj rows, Job job) {
    return Batch.ofColumns(depths.stream().map(depth -> depth.of(rows, job)).toList(), List.of());
  }
}
