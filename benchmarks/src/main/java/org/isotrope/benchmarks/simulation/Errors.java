package org.isotrope.benchmarks.simulation;

import java.util.Map;
import java.util.Objects;

/** The mean out-of-sample errors at one number of columns. */
record Errors(int columns, double oracle, Map<String, Double> methods) {
  /** A method's error as a multiple of the oracle's. */
  double relative(String method) {
    return Objects.requireNonNull(methods.get(method)) / oracle;
  }
}
