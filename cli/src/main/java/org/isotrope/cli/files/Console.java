package org.isotrope.cli.files;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.isotrope.base.InputException;

/**
 * What a run has of its process.
 *
 * @param folder what relative paths start from
 * @param terminal whether a person watches standard error
 */
public record Console(
    Path folder, InputStream in, OutputStream out, PrintStream err, boolean terminal) {
  /** The argument that stands for standard input or output. */
  public static final String STANDARD = "-";

  public Path resolve(String argument) {
    try {
      return folder.resolve(argument);
    } catch (InvalidPathException e) {
      throw new InputException("\"" + argument + "\" is not a path: " + e.getReason() + ".", e);
    }
  }
}
