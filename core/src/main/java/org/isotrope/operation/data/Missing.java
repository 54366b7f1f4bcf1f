package org.isotrope.operation.data;

/** What happens to a row with a missing value. */
public enum Missing {
  FAIL,
  /** The row takes no part, and keeps its place in the output with missing results. */
  SKIP,
  /** The value is replaced, by the column's median when fitting. */
  FILL
}
