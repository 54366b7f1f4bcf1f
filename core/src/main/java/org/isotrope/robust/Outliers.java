package org.isotrope.robust;

import org.isotrope.kernel.Matrices;

/** The fitted rows as the outlier test sees them. */
public final class Outliers {
  private final double[] distances2;
  private final int referenceRows;
  private final int replicates;
  private final OutlierTest test;

  Outliers(double[] distances2, int referenceRows, int replicates, OutlierTest test) {
    this.distances2 = distances2;
    this.referenceRows = referenceRows;
    this.replicates = replicates;
    this.test = test;
  }

  /** Each row's squared distance from the other reference rows. */
  public double[] distances2() {
    return distances2.clone();
  }

  public double[] pValues() {
    return Matrices.map(distances2, test::pValue);
  }

  /** How many rows the test rests on. */
  public int referenceRows() {
    return referenceRows;
  }

  /** How many rows are near copies of another, and take its distance and p-value. */
  public int replicates() {
    return replicates;
  }

  /** The test, which judges new rows on the same scale. */
  public OutlierTest test() {
    return test;
  }
}
