package org.isotrope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.isotrope.cli.files.Console;

/** A scratch folder in which commands run in this process. */
record Desk(Path folder) {
  static final Path ROOT = Path.of(System.getProperty("isotrope.root", ".."));

  /** What a command left on its standard streams. */
  record Outcome(int status, String out, String err) {
    /** The main table of a command that must have worked. */
    String table() {
      assertThat(status).as(err).isEqualTo(Main.DONE);
      return out;
    }

    /** The only message of a command that must have been refused. */
    String refusal() {
      assertThat(status).as(err).isEqualTo(Main.BAD_INPUT);
      assertThat(out).isEmpty();
      assertThat(err).startsWith("isotrope: ").hasLineCount(1).doesNotContain("Exception");
      return err;
    }
  }

  /** Arguments are split at spaces. */
  Outcome run(String command) {
    return run(List.of(command.strip().split(" +", -1)), "");
  }

  Outcome run(List<String> arguments, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Outcome outcome = run(arguments, input, out);
    return new Outcome(outcome.status(), out.toString(StandardCharsets.UTF_8), outcome.err());
  }

  Outcome run(List<String> arguments, String input, OutputStream out) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    int status =
        Main.run(
            arguments,
            new Console(
                folder, in, out, new PrintStream(err, true, StandardCharsets.UTF_8), false));
    return new Outcome(status, "", err.toString(StandardCharsets.UTF_8));
  }

  Desk withExamples() throws IOException {
    PathUtils.copyDirectory(
        ROOT.resolve("examples"), Files.createDirectories(folder.resolve("examples")));
    return this;
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
