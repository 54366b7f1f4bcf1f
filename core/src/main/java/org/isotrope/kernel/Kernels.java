package org.isotrope.kernel;

import java.util.concurrent.atomic.LongAdder;
import org.isotrope.base.Backend;
import org.isotrope.base.Job;
import org.isotrope.base.Lazy;
import org.jspecify.annotations.Nullable;

/** Chooses the back end for a job. */
public final class Kernels {
  // Below this many operations, EJML has finished before OpenBLAS has loaded.
  private static final double WORTH_LOADING = 3e7;
  private static final Kernel PORTABLE = new EjmlKernel();
  private static final LongAdder NATIVE_NANOS = new LongAdder();
  private static final Lazy<Loaded> NATIVE = new Lazy<>(Kernels::load);

  private record Loaded(Kernel kernel, @Nullable String failure) {}

  private Kernels() {}

  /** Loads OpenBLAS if that has not been tried, and tells whether it works here. */
  public static boolean hasOpenBlas() {
    return NATIVE.get().failure() == null;
  }

  /** The time that all threads together have spent inside OpenBLAS. */
  public static long nanosInOpenBlas() {
    return NATIVE_NANOS.sum();
  }

  static Kernel choose(Job job, double operations) {
    if (job.backend() == Backend.EJML
        || (job.backend() == Backend.AUTO && operations < WORTH_LOADING)) {
      return PORTABLE;
    }
    Loaded loaded = NATIVE.get();
    if (loaded.failure() != null) {
      job.warn(
          "OpenBLAS could not be loaded, so this job runs on EJML, which is slower: "
              + loaded.failure());
    }
    return loaded.kernel();
  }

  private static Loaded load() {
    try {
      return new Loaded(new OpenBlasKernel(NATIVE_NANOS), null);
    } catch (LinkageError | RuntimeException e) {
      return new Loaded(PORTABLE, e.toString());
    }
  }
}
