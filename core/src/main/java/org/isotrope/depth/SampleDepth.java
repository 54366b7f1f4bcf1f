package org.isotrope.depth;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.covariance.Standardisation;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.model.Fields;

/** A depth that needs the reference rows themselves, in robust units: spatial or projection. */
record SampleDepth(DMatrixRMaj reference, Standardisation units, DepthOptions options)
    implements Depth {
  @Override
  public double[] of(DMatrixRMaj rows, Job job) {
    View known = units.apply(reference);
    View scored = units.apply(rows);
    double cells = (double) rows.getNumElements() + reference.getNumElements();
    double[] depths =
        options.measure() == DepthMeasure.SPATIAL
            ? SpatialDepth.of(
                scored,
                known,
                Algebra.forWork(job, 4.0 * rows.getNumElements() * reference.numRows))
            : ProjectionDepth.of(
                rows == reference ? known : scored,
                known,
                units.scale(),
                options,
                Algebra.forWork(job, cells * options.directions()));
    double[] squares = Matrices.rowSquares(scored);
    Arrays.setAll(depths, i -> Double.isFinite(squares[i]) ? depths[i] : 0);
    return depths;
  }

  @Override
  public double[] centre() {
    return units.centre();
  }

  @Override
  public Fields toFields() {
    return units
        .toFields()
        .put("reference", reference)
        .put("measure", options.measure())
        .put("directions", options.directions())
        .put("seed", options.seed());
  }

  static SampleDepth from(Fields fields) {
    return new SampleDepth(
        fields.matrix("reference"),
        Standardisation.from(fields),
        DepthOptions.DEFAULTS
            .withMeasure(fields.choice("measure", DepthMeasure.class))
            .withDirections((int) fields.number("directions"), (int) fields.number("seed")));
  }
}
