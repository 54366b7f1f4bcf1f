package org.isotrope.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isotrope.cli.files.Console;
import org.isotrope.operation.Natives;

/**
 * Runs the subcommands on made-up tables, so that the launcher can save the classes that they load
 * and later runs start sooner. One that needs other input stops early, which does no harm.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Files.writeString(folder.resolve("small.csv"), table(20, 3));
    Files.writeString(folder.resolve("wide.csv"), table(60, 600));
    Console console =
        new Console(
            folder,
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            System.err,
            false);
    Natives.load();
    Main.run(List.of("--help"), console);
    for (String name : Subcommand.names()) {
      Main.run(List.of(name, "--help"), console);
      for (String table : List.of("small.csv", "wide.csv")) {
        Main.run(
            List.of(
                name,
                table,
                "--out=out.csv",
                "--summary=summary",
                "--model=model",
                "--report=report"),
            console);
        Main.run(List.of("apply", "model", table), console);
      }
    }
  }

  private static String table(int rows, int columns) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("id");
    IntStream.range(0, columns).forEach(j -> text.append(",x").append(j));
    for (int i = 0; i < rows; i++) {
      text.append("\ns").append(i);
      random.doubles(columns).forEach(value -> text.append(',').append(value));
    }
    return text.toString();
  }
}
