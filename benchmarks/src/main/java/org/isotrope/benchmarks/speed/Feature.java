package org.isotrope.benchmarks.speed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.isotrope.base.Job;
import org.isotrope.benchmarks.harness.Command;
import org.isotrope.benchmarks.harness.Workspace;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Outputs;
import org.isotrope.operation.Port;
import org.isotrope.operation.Result;
import org.isotrope.operation.Settings;
import org.isotrope.table.Column;
import org.isotrope.table.TableSink;

/**
 * One use of an operation, which can be run from Java and on the command line.
 *
 * @param withReport whether the report is made too
 */
record Feature(Operation operation, Map<String, String> settings, boolean withReport) {
  private static final Outputs DISCARDED =
      new Outputs() {
        @Override
        public boolean wants(Port port) {
          return port.kind() != Port.Kind.OPTIONAL_TABLE;
        }

        @Override
        public TableSink open(Port port, List<Column> columns) {
          return batch -> {};
        }
      };

  /** Settings are given as keys and values in turn. */
  static Feature of(Operation operation, String... keysAndValues) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      settings.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return new Feature(operation, settings, false);
  }

  Feature reported() {
    return new Feature(operation, settings, true);
  }

  /** The subcommand and its options, as a user types them. */
  List<String> words() {
    List<String> words = new ArrayList<>(List.of(operation.description().name()));
    settings.forEach(
        (key, value) ->
            words.addAll(value.equals("true") ? List.of("--" + key) : List.of("--" + key, value)));
    if (withReport) {
      words.add("--report");
    }
    return words;
  }

  Result runInJava(Material material) {
    Settings given = Settings.of(operation);
    for (Map<String, String> source : List.of(settings, material.settings())) {
      for (Map.Entry<String, String> setting : source.entrySet()) {
        given = given.with(setting.getKey(), setting.getValue());
      }
    }
    Result result = operation.run(material.inputs(), given, DISCARDED, Job.quiet());
    if (withReport && result.report().get().isEmpty()) {
      throw new IllegalStateException("The report is empty.");
    }
    return result;
  }

  Command command(Material material, Workspace workspace) {
    List<String> words = words();
    if (withReport) {
      words.add(workspace.file("report.html").toString());
    }
    material.settings().forEach((key, value) -> words.addAll(List.of("--" + key, value)));
    material.files().forEach(file -> words.add(file.toString()));
    return Command.isotrope(words).plus(List.of("--out", workspace.file("output").toString()));
  }
}
