package org.isotrope.operation;

import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.table.Batch;

/** A model's numbers, ready for new rows. The columns are those of its {@code ModelSpec}. */
public interface Fit {
  /** The centre of the fitted columns, which stands in for a missing value on request. */
  double[] centre();

  /** Rows of the fitted columns to rows of the transformed ones. */
  DMatrixRMaj transform(DMatrixRMaj rows, Job job);

  /** Rows of the transformed columns back to rows of the fitted ones. */
  DMatrixRMaj inverse(DMatrixRMaj rows, Job job);

  /** Rows of the fitted columns to the spec's score columns. */
  Batch score(DMatrixRMaj rows, Job job);
}
