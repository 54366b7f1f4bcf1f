package org.isotrope.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A KNIME installation, which the property {@code knime.home} names. */
record Installation(Path home) {
  static final Path ROOT = Path.of(System.getProperty("isotrope.root"));

  static Installation given() {
    return new Installation(Path.of(System.getProperty("knime.home")));
  }

  static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static void copy(Path from, Path to) throws IOException {
    for (Path file : filesUnder(from)) {
      Path target = to.resolve(from.relativize(file).toString());
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
  }

  /** A copy to install into, so that the original stays as it is. */
  Installation copyTo(Path folder) throws IOException {
    copy(home, folder);
    return new Installation(folder);
  }

  /** Every bundle, and every jar inside an unpacked one, apart from Isotrope's own. */
  String classPath() throws IOException {
    List<Path> entries = new ArrayList<>();
    for (Path bundle : bundles()) {
      if (!bundle.getFileName().toString().startsWith("org.isotrope")) {
        if (Files.isDirectory(bundle)) {
          entries.add(bundle);
        }
        filesUnder(bundle).stream()
            .filter(file -> file.toString().endsWith(".jar"))
            .forEach(entries::add);
      }
    }
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs an application without usage statistics, and requires that it succeeds. */
  void run(Path workspace, String application, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    List<String> ini = Files.readAllLines(home.resolve("knime.ini"));
    ini.stream()
        .dropWhile(line -> !line.equals("-vmargs"))
        .skip(1)
        .filter(line -> line.startsWith("-"))
        .forEach(command::add);
    command.addAll(
        List.of(
            "-Dknime.globaltimer.disable=true",
            "-jar",
            launcher().toString(),
            "-nosplash",
            "-consoleLog",
            "-data",
            workspace.toString(),
            "-application",
            application));
    command.addAll(List.of(arguments));
    Path log = Files.createDirectories(workspace).resolve(application + ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(20, TimeUnit.MINUTES)).as("%s ends", application).isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.destroyForcibly();
    }
  }

  private Path launcher() throws IOException {
    return bundles().stream()
        .filter(
            bundle -> bundle.getFileName().toString().startsWith("org.eclipse.equinox.launcher_"))
        .findFirst()
        .orElseThrow();
  }

  private List<Path> bundles() throws IOException {
    try (Stream<Path> bundles = Files.list(home.resolve("plugins"))) {
      return bundles.sorted().toList();
    }
  }
}
