package org.isotrope.robust;

/** What MRCD shrinks towards, on the robustly standardised columns. */
public enum Target {
  IDENTITY,
  /** Ones on the diagonal, and the columns' average correlation everywhere else. */
  EQUICORRELATION
}
