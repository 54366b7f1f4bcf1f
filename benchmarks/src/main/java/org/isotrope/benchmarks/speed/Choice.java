package org.isotrope.benchmarks.speed;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The rows of a study that its arguments ask for. */
final class Choice {
  private Choice() {}

  /** The rows whose id starts with one of the prefixes, or all if none is given. */
  static <T> List<T> of(List<T> rows, Function<T, String> id, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (rows.stream().map(id).noneMatch(name -> name.startsWith(prefix))) {
        System.err.println(
            "No row starts with \""
                + prefix
                + "\". The rows are: "
                + rows.stream().map(id).collect(Collectors.joining(" ")));
        System.exit(2);
      }
    }
    return rows.stream()
        .filter(row -> prefixes.isEmpty() || prefixes.stream().anyMatch(id.apply(row)::startsWith))
        .toList();
  }
}
