package org.isotrope.covariance;

import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.model.Fields;

/**
 * A centre and a scale for each column. A scale of 0 marks a constant column, which takes no part
 * in a model: it standardises to 0, and comes back as its centre.
 */
public record Standardisation(double[] centre, double[] scale) {
  public int columns() {
    return centre.length;
  }

  public int[] constantColumns() {
    return IntStream.range(0, scale.length).filter(j -> scale[j] == 0).toArray();
  }

  /** The number of columns that are not constant. */
  public int dimension() {
    return columns() - constantColumns().length;
  }

  public double[] inverseScale() {
    return Matrices.map(scale, value -> value == 0 ? 0 : 1 / value);
  }

  public View apply(DMatrixRMaj rows) {
    return View.scaled(rows, centre, inverseScale());
  }

  public Fields toFields() {
    return new Fields().put("centre", centre).put("scale", scale);
  }

  public static Standardisation from(Fields fields) {
    return new Standardisation(fields.vector("centre"), fields.vector("scale"));
  }
}
