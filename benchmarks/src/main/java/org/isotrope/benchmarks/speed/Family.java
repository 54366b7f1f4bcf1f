package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.util.List;
import org.isotrope.benchmarks.harness.Workspace;

/** Features that share an input. */
record Family(String id, String input, Source source, List<Feature> features) {
  /** Generates the input. */
  @FunctionalInterface
  interface Source {
    Material in(Workspace workspace) throws IOException;
  }
}
