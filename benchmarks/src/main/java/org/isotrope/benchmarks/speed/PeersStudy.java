package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isotrope.benchmarks.harness.Answer;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.benchmarks.harness.Peer;
import org.isotrope.benchmarks.harness.Workspace;
import org.isotrope.benchmarks.speed.Race.Rival;

/**
 * Times Isotrope beside whichever peers are installed, and ends with status 1 if an answer differs.
 * Arguments: the rows to run, by default all, and {@code --alone} to leave the peers out.
 */
public final class PeersStudy {
  private static final String ALONE = "--alone";

  private final boolean alone;
  private final Set<String> versions = new LinkedHashSet<>();
  private boolean allAgree = true;

  private PeersStudy(boolean alone) {
    this.alone = alone;
  }

  public static void main(String[] arguments) throws IOException {
    List<Race> races =
        Choice.of(
            Races.ALL, Race::id, Stream.of(arguments).filter(word -> !word.equals(ALONE)).toList());
    PeersStudy study = new PeersStudy(List.of(arguments).contains(ALONE));
    Markdown.header(
        "Row",
        "Work",
        "Isotrope",
        "In BLAS",
        "Peer",
        "Peer's time",
        "Ratio",
        "Target",
        "Peak memory, ours / peer's",
        "Answers");
    for (Race race : races) {
      study.run(race);
    }
    System.out.println(
        "\n"
            + Runtime.getRuntime().availableProcessors()
            + " threads. Java "
            + Runtime.version()
            + study.versions.stream().map(version -> ", " + version).collect(Collectors.joining())
            + ".");
    System.exit(study.allAgree ? 0 : 1);
  }

  private void run(Race race) throws IOException {
    try (Workspace workspace = Workspace.create()) {
      Race.Field field = race.setup().in(workspace);
      Answer ours = field.isotrope().answer();
      for (Rival rival : field.rivals()) {
        List<String> cells =
            new ArrayList<>(
                List.of(
                    race.id(),
                    race.title(),
                    Markdown.seconds(ours.usage().seconds()),
                    Markdown.percent(ours.usage().blasShare()),
                    rival.peers().stream().map(Peer::name).collect(Collectors.joining(", "))));
        cells.addAll(
            !alone && rival.peers().stream().allMatch(Peer::isInstalled)
                ? compare(ours, rival)
                : withoutPeer(ours, rival));
        Markdown.row(cells.toArray(String[]::new));
      }
    }
  }

  private List<String> compare(Answer ours, Rival rival) throws IOException {
    rival.peers().forEach(peer -> versions.add(peer.name() + " " + peer.version().orElseThrow()));
    Answer theirs = rival.run().answer();
    Agreement agreement = rival.check().apply(ours, theirs);
    allAgree &= agreement.holds();
    double ratio = theirs.usage().seconds() / ours.usage().seconds();
    return List.of(
        Markdown.seconds(theirs.usage().seconds()),
        Markdown.number(ratio, ratio < 100 ? 2 : 3) + "×",
        Math.round(rival.target()) + (ratio >= rival.target() ? "×" : "×, **missed**"),
        Markdown.bytes(ours.usage().peakBytes())
            + " / "
            + Markdown.bytes(theirs.usage().peakBytes()),
        (agreement.holds() ? "" : "**DIFFER**: ") + agreement.detail());
  }

  private List<String> withoutPeer(Answer ours, Rival rival) {
    return List.of(
        alone ? "not run" : "missing",
        Markdown.NONE,
        Math.round(rival.target()) + "×",
        Markdown.bytes(ours.usage().peakBytes()),
        Markdown.NONE);
  }
}
