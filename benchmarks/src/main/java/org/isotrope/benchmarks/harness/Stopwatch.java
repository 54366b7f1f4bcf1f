package org.isotrope.benchmarks.harness;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.isotrope.kernel.Kernels;

/** Times work inside this JVM. */
public final class Stopwatch {
  // The peers' exchange scripts use the same two limits.
  private static final int MOST_CALLS = 200;
  private static final double BUDGET_SECONDS = 4;
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  /** A result and what it cost. */
  public record Timed<T>(T result, Usage usage) {}

  private Stopwatch() {}

  public static <T> Timed<T> once(Supplier<T> work) {
    long blas = Kernels.nanosInOpenBlas();
    long cpu = SYSTEM.getProcessCpuTime();
    long start = System.nanoTime();
    T result = work.get();
    double seconds = (System.nanoTime() - start) / 1e9;
    double cpuSeconds = (SYSTEM.getProcessCpuTime() - cpu) / 1e9;
    double blasSeconds = (Kernels.nanosInOpenBlas() - blas) / 1e9;
    return new Timed<>(
        result,
        new Usage(
            seconds,
            cpuSeconds,
            Double.NaN,
            blasSeconds / (seconds * SYSTEM.getAvailableProcessors())));
  }

  /** Repeats the work for as long as a peer is given, and keeps the fastest call's cost. */
  public static <T> Timed<T> warm(Supplier<T> work) {
    return warm(BUDGET_SECONDS, work);
  }

  public static <T> Timed<T> warm(double budgetSeconds, Supplier<T> work) {
    List<Usage> calls = new ArrayList<>();
    while (true) {
      // Garbage of the last call would count towards this one's time and memory.
      System.gc();
      Timed<T> call = once(work);
      calls.add(call.usage());
      if (calls.size() == MOST_CALLS
          || calls.stream().mapToDouble(Usage::seconds).sum() >= budgetSeconds) {
        return new Timed<>(
            call.result(), Collections.min(calls, Comparator.comparingDouble(Usage::seconds)));
      }
    }
  }

  /** Repeats a whole process within the same budget, and keeps the fastest run. */
  public static Answer fastest(Run run) throws IOException {
    return fastest(BUDGET_SECONDS, run);
  }

  public static Answer fastest(double budgetSeconds, Run run) throws IOException {
    List<Answer> answers = new ArrayList<>();
    do {
      answers.add(run.answer());
    } while (answers.stream().mapToDouble(answer -> answer.process().seconds()).sum()
        < budgetSeconds);
    return Collections.min(
        answers, Comparator.comparingDouble(answer -> answer.process().seconds()));
  }

  /** Runs a process once. */
  @FunctionalInterface
  public interface Run {
    Answer answer() throws IOException;
  }
}
