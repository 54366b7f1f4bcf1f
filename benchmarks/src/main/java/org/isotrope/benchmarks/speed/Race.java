package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import org.isotrope.benchmarks.harness.Answer;
import org.isotrope.benchmarks.harness.Peer;
import org.isotrope.benchmarks.harness.Stopwatch;
import org.isotrope.benchmarks.harness.Workspace;

/** One job, to be done by Isotrope and by its rivals on the same input. */
record Race(String id, String title, Setup setup) {
  /** Generates the input. */
  @FunctionalInterface
  interface Setup {
    Field in(Workspace workspace) throws IOException;
  }

  /** The runners, ready to start. */
  record Field(Stopwatch.Run isotrope, List<Rival> rivals) {}

  /**
   * A peer's way to do the job.
   *
   * @param peers the peer, then any others that its driver needs
   * @param target how many times as fast Isotrope aims to be
   * @param check compares Isotrope's answer with the peer's
   */
  record Rival(
      List<Peer> peers,
      double target,
      Stopwatch.Run run,
      BiFunction<Answer, Answer, Agreement> check) {}
}
