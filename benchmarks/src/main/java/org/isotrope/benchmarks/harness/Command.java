package org.isotrope.benchmarks.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.isotrope.base.Lazy;

/** A child process, measured from outside. */
public record Command(List<String> words, Map<String, String> environment) {
  private static final long SAMPLE_MILLIS = 20;
  private static final Lazy<Command> LAUNCHER = new Lazy<>(Command::builtLauncher);

  public static Command of(List<String> words) {
    return new Command(words, Map.of());
  }

  /** This project's command line, which is built first so that no measurement includes that. */
  public static Command isotrope(List<String> arguments) {
    return LAUNCHER.get().plus(arguments);
  }

  private static Command builtLauncher() {
    Command launcher = of(List.of(Workspace.projectRoot().resolve("isotrope").toString()));
    try {
      launcher.plus(List.of("--version")).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return launcher;
  }

  /** A class of the benchmarks in a JVM of its own. */
  public static Command java(List<String> options, Class<?> main) {
    return of(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()))
        .plus(options)
        .plus(
            List.of(
                "-Disotrope.root=" + Workspace.projectRoot(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
  }

  public Command plus(List<String> arguments) {
    return new Command(Stream.concat(words.stream(), arguments.stream()).toList(), environment);
  }

  public Command withVariable(String name, String value) {
    Map<String, String> larger = new HashMap<>(environment);
    larger.put(name, value);
    return new Command(words, larger);
  }

  /** Runs to the end. A failure throws, with what the process wrote to standard error. */
  public Usage run() throws IOException {
    try (Workspace workspace = Workspace.create()) {
      Path log = workspace.file("log");
      ProcessBuilder builder =
          new ProcessBuilder(words)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(log.toFile());
      builder.environment().putAll(environment);
      long start = System.nanoTime();
      Process process = builder.start();
      Usage usage = watch(process, start);
      if (process.exitValue() != 0) {
        throw new IOException(
            words.get(0)
                + " ended with status "
                + process.exitValue()
                + ": "
                + Files.readString(log).strip());
      }
      return usage;
    }
  }

  private static Usage watch(Process process, long start) throws IOException {
    double cpuSeconds = 0;
    double peakBytes = Double.NaN;
    try {
      do {
        cpuSeconds =
            Math.max(
                cpuSeconds,
                process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3);
        peakBytes = peakBytes(process).orElse(peakBytes);
      } while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new IOException("The benchmark was interrupted.", e);
    }
    return new Usage((System.nanoTime() - start) / 1e9, cpuSeconds, peakBytes, Double.NaN);
  }

  /** Linux's high-water mark, which is gone once the process ends. */
  private static OptionalDouble peakBytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToDouble(line -> 1024 * Double.parseDouble(line.replaceAll("\\D", "")))
          .findFirst();
    } catch (IOException endedOrNotLinux) {
      return OptionalDouble.empty();
    }
  }
}
