package org.isotrope.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, removed with all it holds on closing. */
public record Workspace(Path folder) implements AutoCloseable {
  /** The checkout, as the launcher gives it. */
  public static Path projectRoot() {
    return Path.of(System.getProperty("isotrope.root", "."));
  }

  public static Workspace create() throws IOException {
    return new Workspace(Files.createTempDirectory("isotrope-benchmark"));
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
