package org.isotrope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Runs real processes, whose streams go to files outside their folder. */
final class Processes {
  private static final int MOST_MINUTES = 5;

  private Processes() {}

  /** A process that has started. */
  record Running(Process process, Path out, Path err) {
    Desk.Outcome await() throws IOException, InterruptedException {
      try {
        assertThat(process.waitFor(MOST_MINUTES, TimeUnit.MINUTES))
            .as("the process ended")
            .isTrue();
        return new Desk.Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    }
  }

  static Running start(Path folder, Map<String, String> environment, List<String> command)
      throws IOException {
    Path out = Files.createTempFile("isotrope", ".out");
    Path err = Files.createTempFile("isotrope", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM reports these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    builder.environment().putAll(environment);
    return new Running(builder.start(), out, err);
  }
}
