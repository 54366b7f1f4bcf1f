package org.isotrope.gwas;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs tasks in parallel and hands their results to the submitting thread in order. Only a few are
 * under way at once, so memory stays bounded however many there are.
 */
public final class OrderedTasks<T> implements AutoCloseable {
  private final ExecutorService workers;
  private final Deque<CompletableFuture<T>> pending = new ArrayDeque<>();
  private final boolean serial;
  private final int mostPending;
  private final Consumer<T> inOrder;

  public OrderedTasks(int threads, Consumer<T> inOrder) {
    this.inOrder = inOrder;
    serial = threads == 1;
    mostPending = 2 * threads + 4;
    workers =
        Executors.newFixedThreadPool(
            threads,
            work -> {
              Thread thread = new Thread(work, "isotrope-impute");
              thread.setDaemon(true);
              return thread;
            });
  }

  public void submit(Supplier<T> task) {
    if (serial) {
      inOrder.accept(task.get());
      return;
    }
    pending.add(CompletableFuture.supplyAsync(task, workers));
    if (pending.size() > mostPending) {
      deliverOldest();
    }
  }

  /** Waits for all results and delivers them. */
  public void finish() {
    while (!pending.isEmpty()) {
      deliverOldest();
    }
  }

  private void deliverOldest() {
    T result;
    try {
      result = pending.remove().join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    inOrder.accept(result);
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
