package org.isotrope.base;

/** Which linear algebra a job uses. */
public enum Backend {
  /** OpenBLAS when the job is large enough to repay loading it, otherwise EJML. */
  AUTO,
  /** OpenBLAS for every size, or EJML where it cannot load. */
  OPENBLAS,
  EJML
}
