package org.isotrope.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ejml.data.DMatrixRMaj;

/** The matrices that a process gave back, by name, and what the whole process cost. */
public record Answer(Map<String, DMatrixRMaj> outputs, Usage process) {
  /** Runs a command on a folder that holds {@code name.in}, and collects each {@code name.out}. */
  public static Answer of(Command command, Map<String, DMatrixRMaj> inputs, List<String> arguments)
      throws IOException {
    try (Workspace workspace = Workspace.create()) {
      for (Map.Entry<String, DMatrixRMaj> input : inputs.entrySet()) {
        Exchange.write(workspace.file(input.getKey() + ".in"), input.getValue());
      }
      Usage usage = command.plus(List.of(workspace.folder().toString())).plus(arguments).run();
      Map<String, DMatrixRMaj> outputs = new HashMap<>();
      try (var files = Files.newDirectoryStream(workspace.folder(), "*.out")) {
        for (Path file : files) {
          outputs.put(file.toFile().getName().replaceFirst("\\.out$", ""), Exchange.read(file));
        }
      }
      return new Answer(outputs, usage);
    }
  }

  public DMatrixRMaj matrix(String name) {
    return Objects.requireNonNull(outputs.get(name), () -> "No output is named " + name + ".");
  }

  /** The process's cost, with the time of a warm call in its place where the process gave one. */
  public Usage usage() {
    return new Usage(
        numberOr("seconds", process.seconds()),
        numberOr("cpu_seconds", outputs.containsKey("seconds") ? Double.NaN : process.cpuSeconds()),
        process.peakBytes(),
        numberOr("blas_share", Double.NaN));
  }

  private double numberOr(String name, double absent) {
    return outputs.containsKey(name) ? number(name) : absent;
  }

  public double number(String name) {
    return matrix(name).get(0);
  }
}
