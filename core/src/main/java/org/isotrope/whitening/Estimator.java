package org.isotrope.whitening;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Shrinkage;
import org.isotrope.robust.Mrcd;
import org.isotrope.robust.MrcdOptions;

/** How the covariance of a set of rows is estimated. */
public sealed interface Estimator {
  Estimator SAMPLE = new Plain();

  /** The sample covariance. */
  record Plain() implements Estimator {}

  /** The sample matrix that the rotation works on, shrunk towards a multiple of I. */
  record Shrunk(Shrinkage shrinkage) implements Estimator {}

  /**
   * The MRCD scatter, about its own centre.
   *
   * @param columns the names that messages give the columns, or none for their numbers
   */
  record Robust(MrcdOptions options, List<String> columns) implements Estimator {
    public Robust(MrcdOptions options) {
      this(options, List.of());
    }

    /** Refuses what MRCD would have to ignore. */
    public static void check(boolean weighted, boolean centreGiven) {
      if (weighted || centreGiven) {
        throw new InputException(
            "The MRCD covariance finds its own centre and weighs rows itself. Drop the row weights and the given centre, or change {covariance}.");
      }
    }

    FactoredCovariance scatter(DMatrixRMaj data, Job job) {
      return (columns.isEmpty()
              ? Mrcd.fit(data, options, job)
              : Mrcd.fit(data, columns, options, job))
          .covariance();
    }
  }
}
