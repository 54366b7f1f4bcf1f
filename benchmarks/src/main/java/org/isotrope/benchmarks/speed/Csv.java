package org.isotrope.benchmarks.speed;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;

/** The plain numeric CSV files that the studies give to whole processes and get back. */
final class Csv {
  private Csv() {}

  static Path write(Path file, List<String> names, int rows, Supplier<double[]> nextRow)
      throws IOException {
    try (Writer writer = Files.newBufferedWriter(file)) {
      writer.write(String.join(",", names) + "\n");
      for (int i = 0; i < rows; i++) {
        writer.write(
            Arrays.stream(nextRow.get())
                .mapToObj(value -> NumberOutput.toString(value, true))
                .collect(Collectors.joining(",", "", "\n")));
      }
    }
    return file;
  }

  static DMatrixRMaj head(Path file, int rows) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return new DMatrixRMaj(
          lines
              .skip(1)
              .limit(rows)
              .map(
                  line ->
                      Arrays.stream(line.split(",", -1)).mapToDouble(Double::parseDouble).toArray())
              .toArray(double[][]::new));
    }
  }
}
