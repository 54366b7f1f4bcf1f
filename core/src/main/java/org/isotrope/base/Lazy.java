package org.isotrope.base;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value computed on first use, once. */
public final class Lazy<T> implements Supplier<T> {
  private @Nullable Supplier<T> source;
  private @Nullable T value;

  public Lazy(Supplier<T> source) {
    this.source = source;
  }

  @Override
  public synchronized T get() {
    if (source != null) {
      value = source.get();
      source = null;
    }
    return Objects.requireNonNull(value);
  }
}
