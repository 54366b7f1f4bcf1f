package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.isotrope.benchmarks.harness.Answer;
import org.isotrope.benchmarks.harness.Command;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.benchmarks.harness.Stopwatch;
import org.isotrope.benchmarks.harness.Usage;
import org.isotrope.benchmarks.harness.Workspace;

/**
 * Times every feature, warm in Java and as a whole process. Arguments: the families to run, by
 * default all, and {@code --java} to leave the command line out.
 */
public final class WidthStudy {
  private static final String JAVA_ONLY = "--java";
  private static final double BUDGET_SECONDS = 0.7;

  private WidthStudy() {}

  public static void main(String[] arguments) throws IOException {
    List<Family> families =
        Choice.of(
            Stream.concat(Families.all().stream(), ImputeFamilies.all().stream()).toList(),
            Family::id,
            Stream.of(arguments).filter(word -> !word.equals(JAVA_ONLY)).toList());
    boolean javaOnly = List.of(arguments).contains(JAVA_ONLY);
    if (!javaOnly) {
      Command version = Command.isotrope(List.of("--version"));
      System.out.println(
          "`isotrope --version` takes " + Markdown.seconds(fastest(version).seconds()) + ".");
    }
    Markdown.header("Input", "Feature", "Java, warm", "In BLAS", "Command line", "Peak memory");
    for (Family family : families) {
      try (Workspace workspace = Workspace.create()) {
        Material material = family.source().in(workspace);
        for (Feature feature : family.features()) {
          // The first call compiles, and may use up the whole budget.
          feature.runInJava(material);
          Usage java = Stopwatch.warm(BUDGET_SECONDS, () -> feature.runInJava(material)).usage();
          Optional<Usage> process =
              javaOnly
                  ? Optional.empty()
                  : Optional.of(fastest(feature.command(material, workspace)));
          Markdown.row(
              family.input(),
              "`" + String.join(" ", feature.words()) + "`",
              Markdown.seconds(java.seconds()),
              Markdown.percent(java.blasShare()),
              process.map(usage -> Markdown.seconds(usage.seconds())).orElse(Markdown.NONE),
              process.map(usage -> Markdown.bytes(usage.peakBytes())).orElse(Markdown.NONE));
        }
      }
    }
  }

  private static Usage fastest(Command command) throws IOException {
    return Stopwatch.fastest(BUDGET_SECONDS, () -> new Answer(Map.of(), command.run())).process();
  }
}
