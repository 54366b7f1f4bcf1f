package org.isotrope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The commands in the help and in the manual work as written. */
class ManualTest {
  private static final Pattern SHELL_BLOCK = Pattern.compile("(?ms)^ *```sh\n(.*?)^ *```");
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(#.*)|(\\S+)");

  @Test
  void helpExamplesRun(@TempDir Path folder) throws IOException {
    Desk desk = new Desk(folder).withExamples();
    String overview = desk.run("--help").table();
    for (String name : Subcommand.names()) {
      assertThat(overview).contains("\n  " + name + " ");
      String help = desk.run(name + " --help").table();
      assertThat(help).doesNotContainPattern("\\{(?!chr)[a-z-]+}");
      String example = help.substring(help.indexOf("Example:") + "Example:".length()).strip();
      assertThat(example).startsWith("./isotrope " + name + " ").hasLineCount(1);
      run(example, desk);
    }
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Desk.ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "examples/README.md").map(Desk.ROOT::resolve), docs.sorted())
          .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsOfAPageRun(Path page, @TempDir Path folder) throws IOException {
    Desk desk = new Desk(folder).withExamples();
    Matcher blocks = SHELL_BLOCK.matcher(Files.readString(page));
    while (blocks.find()) {
      for (String line : blocks.group(1).replace("\\\n", " ").lines().map(String::strip).toList()) {
        if (line.startsWith("./isotrope")) {
          run(line, desk);
        }
      }
    }
  }

  @Test
  void theManualNamesEveryOptionOfTheCommandLine() throws IOException {
    String page = Files.readString(Desk.ROOT.resolve("docs/command-line.md"));
    HostOptions.valued().forEach(option -> assertThat(page).contains(Syntax.option(option.key())));
  }

  private static void run(String line, Desk desk) throws IOException {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(line); word.find() && word.group(3) == null; ) {
      words.add(
          word.group(4) != null
              ? word.group(4)
              : word.group(1) != null ? word.group(1) : word.group(2));
    }
    int redirection = words.indexOf(">");
    Desk.Outcome outcome =
        desk.run(words.subList(1, redirection < 0 ? words.size() : redirection), "");
    assertThat(outcome.status()).as("%s%n%s", line, outcome.err()).isEqualTo(Main.DONE);
    if (redirection >= 0) {
      desk.write(words.get(redirection + 1), outcome.out());
    }
  }
}
