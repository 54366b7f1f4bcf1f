package org.isotrope.base;

/** The host's side of a running job. Its methods may be called from any thread. */
public interface Monitor {
  /** Reports the share of the whole job that is done, from 0 to 1, and what is running now. */
  default void progress(double fraction, String stage) {}

  default void warn(String message) {}

  /** Tells how the input was understood, where nothing is amiss. */
  default void note(String message) {}

  default boolean isCancelled() {
    return false;
  }
}
