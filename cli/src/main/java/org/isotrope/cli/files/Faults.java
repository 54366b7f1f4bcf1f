package org.isotrope.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.isotrope.base.InputException;

/** Puts failures of the file system in a user's words. */
public final class Faults {
  private Faults() {}

  public static InputException reading(String name, IOException cause) {
    return new InputException(
        "Cannot read " + name + ": " + reason(cause) + ". Check the path and the file.", cause);
  }

  public static InputException writing(String name, IOException cause) {
    return new InputException(
        "Cannot write " + name + ": " + reason(cause) + ". No output file was changed.", cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission is denied";
    }
    String reason =
        cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
  }
}
