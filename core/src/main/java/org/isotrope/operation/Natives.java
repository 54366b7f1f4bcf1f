package org.isotrope.operation;

import org.isotrope.kernel.Kernels;

/** Lets a host load OpenBLAS while it is still reading a large input. */
public final class Natives {
  private Natives() {}

  /** Loads OpenBLAS if no job has yet, and tells whether it works here. */
  public static boolean load() {
    return Kernels.hasOpenBlas();
  }
}
