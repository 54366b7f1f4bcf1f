package org.isotrope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.isotrope.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each program in docs/java.md compiles, and prints the text that follows it. */
class JavaManualTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n(.*?)```\n\n```text\n(.*?)```", Pattern.DOTALL);

  @Test
  void examplesPrintWhatTheManualSays(@TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    String page = Files.readString(Fixtures.ROOT.resolve("docs/java.md"));
    Matcher example = EXAMPLE.matcher(page);
    long checked = 0;
    while (example.find()) {
      assertThat(
              run(example.group(1), Files.createDirectory(folder.resolve("example" + checked++))))
          .isEqualToNormalizingNewlines(example.group(2));
    }
    assertThat(checked).isPositive().isEqualTo(page.lines().filter("```java"::equals).count());
  }

  private static String run(String source, Path folder)
      throws IOException, ReflectiveOperationException {
    Path file = Files.writeString(folder.resolve("Example.java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-nowarn", file.toString()))
        .isZero();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream console = System.out;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
      loader
          .loadClass("Example")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(StandardCharsets.UTF_8);
  }
}
