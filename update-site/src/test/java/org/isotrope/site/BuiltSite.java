package org.isotrope.site;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The zipped update site, unpacked. */
final class BuiltSite {
  private final Path folder;

  BuiltSite(Path emptyFolder) throws IOException {
    folder = emptyFolder;
    try (FileSystem zip = FileSystems.newFileSystem(Path.of(System.getProperty("isotrope.site")));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(entry.toString().substring(1));
        Files.createDirectories(copy.getParent());
        Files.copy(entry, copy);
      }
    }
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  Path jar(String kind, String id) throws IOException {
    return jars(kind, id + "_").get(0);
  }

  List<Path> jars(String kind, String prefix) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve(kind))) {
      return files.filter(file -> file.getFileName().toString().startsWith(prefix)).toList();
    }
  }
}
