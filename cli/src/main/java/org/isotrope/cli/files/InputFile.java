package org.isotrope.cli.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.isotrope.base.InputException;

/**
 * A file that can be read more than once.
 *
 * @param name what the user calls it
 * @param origin the user's file, of which {@code path} may be a copy
 */
public record InputFile(String name, Path path, Path origin) {
  private static final int BUFFER = 1 << 16;

  /** The file that an argument names. What comes through a pipe is saved first. */
  public static InputFile of(String argument, Console console, Scratch scratch) {
    if (argument.equals(Console.STANDARD)) {
      return saved("standard input", Path.of("/dev/stdin"), console.in(), scratch);
    }
    Path path = console.resolve(argument);
    if (Files.isDirectory(path)) {
      throw new InputException(argument + " is a folder. Give a file.");
    }
    try (InputStream source = Files.newInputStream(path)) {
      return Files.isRegularFile(path)
          ? new InputFile(argument, path, path)
          : saved(argument, path, source, scratch);
    } catch (IOException e) {
      throw Faults.reading(argument, e);
    }
  }

  /** The content, which is unpacked if it is gzipped. */
  public InputStream open() throws IOException {
    boolean gzipped = isGzipped();
    InputStream bytes = new BufferedInputStream(Files.newInputStream(path), BUFFER);
    // The JDK's GZIPInputStream takes a cut in a later member's header for the end of the file.
    return gzipped ? new GzipCompressorInputStream(bytes, true) : bytes;
  }

  public boolean isGzipped() {
    try (InputStream bytes = Files.newInputStream(path)) {
      byte[] start = bytes.readNBytes(2);
      return GzipCompressorInputStream.matches(start, start.length);
    } catch (IOException e) {
      throw Faults.reading(name, e);
    }
  }

  /** The content's length in bytes, which is a generous guess for a gzipped file. */
  public long length() {
    return path.toFile().length() * (isGzipped() ? 10 : 1);
  }

  private static InputFile saved(String name, Path origin, InputStream source, Scratch scratch) {
    try {
      Path copy = scratch.create();
      try (OutputStream target = Files.newOutputStream(copy, StandardOpenOption.WRITE)) {
        source.transferTo(target);
      }
      return new InputFile(name, copy, origin);
    } catch (IOException e) {
      throw Faults.writing("a copy of " + name + " in " + Scratch.folderName(), e);
    }
  }
}
