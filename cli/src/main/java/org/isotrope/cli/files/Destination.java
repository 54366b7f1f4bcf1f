package org.isotrope.cli.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Where an output argument leads, once its symbolic links are followed.
 *
 * @param name what the user calls it
 */
record Destination(String name, Path path, Kind kind) {
  private static final int MOST_LINKS = 40;

  enum Kind {
    /** A regular file, there or not, which a rename can replace. */
    FILE,
    /** A device, a pipe or an open descriptor. */
    STREAM,
    STANDARD_OUTPUT
  }

  static Destination of(String argument, Console console) throws IOException {
    if (argument.equals(Console.STANDARD)) {
      return new Destination("standard output", Path.of("/dev/stdout"), Kind.STANDARD_OUTPUT);
    }
    Path path = console.resolve(argument).toAbsolutePath();
    if (Files.isDirectory(path) || argument.endsWith("/")) {
      throw new FileSystemException(argument, null, "it is a folder, and a file name is needed");
    }
    for (int links = 0; links < MOST_LINKS; links++) {
      Path folder = Objects.requireNonNull(path.getParent()).toRealPath();
      path = folder.resolve(path.getFileName());
      if (folder.endsWith("fd") && (folder.startsWith("/proc") || folder.startsWith("/dev"))) {
        return new Destination(
            argument, path, path.endsWith("1") ? Kind.STANDARD_OUTPUT : Kind.STREAM);
      }
      if (!Files.isSymbolicLink(path)) {
        boolean stream = Files.exists(path) && !Files.isRegularFile(path);
        return new Destination(argument, path, stream ? Kind.STREAM : Kind.FILE);
      }
      path = folder.resolve(Files.readSymbolicLink(path));
    }
    throw new FileSystemException(argument, null, "its symbolic links form a loop");
  }

  /** Whether one of the two outputs would spoil the other. Devices such as /dev/null take many. */
  boolean collidesWith(Destination other) throws IOException {
    return (kind == Kind.STANDARD_OUTPUT && other.kind == kind)
        || (kind == Kind.FILE && path.equals(other.path))
        || overwrites(other.path);
  }

  boolean overwrites(Path file) throws IOException {
    return Files.isRegularFile(path) && Files.isRegularFile(file) && Files.isSameFile(path, file);
  }
}
