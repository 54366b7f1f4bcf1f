package org.isotrope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built archive, unpacked elsewhere, and what only a real process can show. */
@EnabledOnOs(OS.LINUX)
class ArchiveIT {
  private static Path home;

  private Desk desk;

  @BeforeAll
  static void unpack(@TempDir Path parent) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(parent.resolve("with space"));
    Path archive = Path.of(System.getProperty("isotrope.archive"));
    try (var zip = ZipFile.builder().setPath(archive).get()) {
      for (var entry : Collections.list(zip.getEntries())) {
        Path file = folder.resolve(entry.getName());
        if (!entry.isDirectory()) {
          Files.createDirectories(file.getParent());
          Files.copy(zip.getInputStream(entry), file);
          file.toFile().setExecutable((entry.getUnixMode() & 1) != 0);
        }
      }
    }
    home = folder.resolve(new Desk(folder).files().get(0));
    assertThat(
            Processes.start(folder, Map.of(), List.of(home + "/bin/isotrope", "--version"))
                .await()
                .table())
        .matches("Isotrope \\d.*\n");
  }

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @Test
  void holdsTheLicencesAndSharesClasses() throws IOException {
    assertThat(home.resolve("LICENSE")).content().contains("Apache License");
    assertThat(home.resolve("THIRD-PARTY.txt"))
        .content()
        .contains("OpenBLAS", "picocli", "FastCSV");
    assertThat(home.resolve("cache"))
        .isDirectoryContaining(
            file -> file.toFile().length() > 0 && file.toString().endsWith(".jsa"));
  }

  @Test
  void runsOnOpenBlasWithoutAWord() throws IOException, InterruptedException {
    desk.write("t.csv", Tables.gaussian(200, 1000));
    Desk.Outcome outcome = shell("\"$isotrope\" giw t.csv", "").await();
    assertThat(outcome.table()).hasLineCount(201);
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void theLocaleChangesNothing() throws IOException, InterruptedException {
    desk.write("t.csv", Tables.CLEAN);
    String expected = desk.run("whiten t.csv --exclude mass").table().replace("mass", "größe");
    desk.write("t.csv", Tables.CLEAN.replace("mass", "größe"));
    desk.write(
        "job.sh",
        "cp t.csv ü.csv && LC_ALL=C \"$isotrope\" whiten ü.csv --exclude größe --missing FAIL; rm ü.csv");
    assertThat(shell(". ./job.sh", "-Duser.language=tr -Duser.country=TR").await().table())
        .isEqualTo(expected);
  }

  @Test
  void appliesToMoreRowsThanTheHeapHolds() throws IOException, InterruptedException {
    String rows = Tables.gaussian(10_000, 4);
    desk.write("t.csv", rows);
    desk.run("giw t.csv --model m").table();
    desk.write("t.csv", rows + rows.substring(rows.indexOf('\n') + 1).repeat(199));
    assertThat(
            shell("cat t.csv | \"$isotrope\" apply m - | wc -l", "-Xmx64m").await().table().strip())
        .isEqualTo("2000001");
    assertThat(shell("\"$isotrope\" giw t.csv", "-Xmx64m").await().refusal())
        .contains("2000000 x 4", "ISOTROPE_JAVA_OPTS");
  }

  @Test
  void runningOutOfMemoryIsOneMessage() throws IOException, InterruptedException {
    desk.write("t.csv", "id,x\n" + "a".repeat(30_000_000) + ",1\n");
    assertThat(shell("\"$isotrope\" giw t.csv --out new", "-Xmx32m").await().refusal())
        .contains("out of memory", "-Xmx");
    assertThat(desk.files()).containsExactly("t.csv");
  }

  @Test
  void aWriteThatFailsMidwayLeavesTheOldFile() throws IOException, InterruptedException {
    desk.write("t.csv", Tables.gaussian(5000, 3));
    desk.write("old", "old content");
    assertThat(shell("ulimit -f 100; \"$isotrope\" giw t.csv --out old", "").await().refusal())
        .contains("Cannot write old");
    assertThat(desk.read("old")).isEqualTo("old content");
    assertThat(desk.files()).containsExactly("old", "t.csv");
  }

  @Test
  void knowsAnInputOnAStandardStream() throws IOException, InterruptedException {
    desk.write("t.csv", Tables.CLEAN);
    assertThat(shell("\"$isotrope\" giw - --out t.csv < t.csv", "").await().refusal())
        .contains("overwrite");
    assertThat(shell("\"$isotrope\" giw t.csv >> t.csv", "").await().refusal())
        .contains("overwrite");
    assertThat(desk.read("t.csv")).isEqualTo(Tables.CLEAN);
  }

  @Test
  void aSignalLeavesTheOldFile() throws IOException, InterruptedException {
    desk.write("t.csv", Tables.CLEAN);
    desk.write("old", "old content");
    // Nothing reads the pipe, so the job cannot end.
    Processes.Running job =
        shell("mkfifo pipe; exec \"$isotrope\" giw t.csv --out old --summary pipe", "");
    while (job.process().isAlive()
        && desk.files().stream().noneMatch(name -> name.startsWith("."))) {
      Thread.sleep(20);
    }
    job.process().destroy();
    Desk.Outcome outcome = job.await();
    assertThat(outcome.status()).isGreaterThan(128);
    assertThat(outcome.err()).isEmpty();
    assertThat(desk.read("old")).isEqualTo("old content");
    assertThat(desk.files()).containsExactly("old", "pipe", "t.csv");
  }

  private Processes.Running shell(String script, String javaOptions) throws IOException {
    return Processes.start(
        desk.folder(),
        Map.of(
            "isotrope",
            home + "/bin/isotrope",
            "ISOTROPE_JAVA_OPTS",
            javaOptions,
            "JAVA_HOME",
            System.getProperty("java.home")),
        List.of("sh", "-c", script));
  }
}
