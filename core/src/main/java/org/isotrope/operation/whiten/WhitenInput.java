package org.isotrope.operation.whiten;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.operation.InputSpecs;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.Plan;
import org.isotrope.operation.Port;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.operation.data.Dataset;
import org.isotrope.operation.data.Missing;
import org.isotrope.operation.data.Variables;
import org.isotrope.whitening.Estimator;
import org.isotrope.whitening.Group;
import org.isotrope.whitening.MeanOptions;
import org.isotrope.whitening.Whitening;
import org.isotrope.whitening.WhiteningOptions;

/** Finds whitening's columns in its input tables, and turns their rows into a fit. */
final class WhitenInput {
  private final Settings settings;
  private final Variables variables;
  private final List<String> weightColumns;
  private final Variables withWeights;

  WhitenInput(InputSpecs specs, Settings settings) {
    WhitenSettings.check(settings);
    if (settings.get(WhitenSettings.COVARIANCE) == WhitenSettings.Covariance.MRCD) {
      Estimator.Robust.check(
          settings.find(WhitenSettings.ROW_WEIGHT).isPresent(),
          settings.isChanged(WhitenSettings.CENTRE)
              || specs.find(WhitenSettings.CENTRE_ROW).isPresent());
    }
    this.settings = settings;
    InputSpecs.Header header = specs.table(DataSettings.TABLE);
    weightColumns =
        Stream.of(WhitenSettings.ROW_WEIGHT, WhitenSettings.GROUP_WEIGHT)
            .flatMap(setting -> settings.find(setting).stream())
            .distinct()
            .toList();
    Variables chosen =
        Variables.chosen(
            header,
            settings,
            Stream.concat(weightColumns.stream(), settings.find(WhitenSettings.GROUP).stream())
                .toList());
    variables =
        settings.get(WhitenSettings.COMPLEX)
            ? Variables.named(header, ComplexColumns.paired(chosen.names(), header.name()))
            : chosen;
    withWeights =
        Variables.named(
            header, Stream.concat(variables.names().stream(), weightColumns.stream()).toList());
    for (Port port : List.of(WhitenSettings.CENTRE_ROW, WhitenSettings.START)) {
      specs.find(port).ifPresent(other -> Variables.named(other, variables.names()));
    }
    if (!isMatrix() && settings.get(WhitenSettings.METHOD).givesComponents()) {
      // The first component is always kept, so a clash with its name is known before the fit.
      variables.transformed(passThrough(), componentColumns(1));
    }
  }

  Variables variables() {
    return variables;
  }

  boolean isMatrix() {
    return settings.get(WhitenSettings.INPUT) == WhitenSettings.Input.COVARIANCE;
  }

  Plan.PassThrough passThrough() {
    return variables.passThrough(DataSettings.TABLE, false);
  }

  List<String> componentColumns(int count) {
    return ComplexColumns.columnsOf(
        IntStream.rangeClosed(1, count).mapToObj(k -> "PC" + k).toList(), parts());
  }

  private int parts() {
    return settings.get(WhitenSettings.COMPLEX) ? 2 : 1;
  }

  /** The table's rows: the variables, followed by any weights. */
  Dataset read(Inputs inputs, Job job) {
    return Dataset.read(
        inputs.table(DataSettings.TABLE),
        withWeights,
        settings.find(WhitenSettings.GROUP).stream().toList(),
        settings.get(DataSettings.MISSING),
        job);
  }

  /** The variables alone. */
  DMatrixRMaj values(Dataset data) {
    return weightColumns.isEmpty()
        ? data.values()
        : View.of(data.values()).columns(0, variables.names().size()).copy();
  }

  List<Group> groups(Dataset data) {
    if (settings.find(WhitenSettings.GROUP).isEmpty()) {
      return List.of();
    }
    Optional<double[]> weights = weights(data, WhitenSettings.GROUP_WEIGHT);
    List<Group> groups = new ArrayList<>();
    data.groups(0)
        .forEach(
            (name, rows) -> {
              double[] own =
                  weights.map(all -> Matrices.pick(all, rows)).orElseGet(() -> new double[] {1});
              if (Arrays.stream(own).anyMatch(weight -> weight != own[0])) {
                throw new InputException(
                    "In "
                        + data.name()
                        + ", the rows of group \""
                        + name
                        + "\" differ in "
                        + WhitenSettings.GROUP_WEIGHT
                        + ". Give a group one weight, or use "
                        + WhitenSettings.ROW_WEIGHT
                        + ".");
              }
              groups.add(new Group(name, isMatrix() ? inColumnOrder(data, rows) : rows, own[0]));
            });
    return groups;
  }

  Whitening fit(Inputs inputs, Dataset data, DMatrixRMaj values, List<Group> groups, Job job) {
    WhiteningOptions plain = WhitenSettings.options(settings, variables.names());
    WhiteningOptions options =
        side(inputs, WhitenSettings.CENTRE_ROW, job)
            .map(row -> plain.withCentre(onlyRow(row)))
            .orElse(plain);
    MeanOptions unstarted = WhitenSettings.averaging(settings);
    MeanOptions averaging =
        side(inputs, WhitenSettings.START, job)
            .map(start -> unstarted.withStart(matrix(start)))
            .orElse(unstarted);
    if (averaging.start().isPresent() && !averaging.metric().iterates()) {
      job.warn(
          "The start has no effect unless "
              + WhitenSettings.METRIC
              + " is fisher, logdet0 or wasserstein.");
    }
    double[] rowWeights = weights(data, WhitenSettings.ROW_WEIGHT).orElse(null);
    return data.explaining(
        () -> {
          if (isMatrix()) {
            return groups.isEmpty()
                ? Whitening.fitMatrix(matrix(data), options, job)
                : Whitening.fitMatrices(values, groups, averaging, options, job);
          }
          return groups.isEmpty()
              ? Whitening.fit(values, rowWeights, options, job)
              : Whitening.fitGroups(values, rowWeights, groups, averaging, options, job);
        });
  }

  private Optional<double[]> weights(Dataset data, Setting<String> setting) {
    return settings
        .find(setting)
        .map(
            name ->
                Matrices.pickColumns(data.values(), new int[] {data.columns().indexOf(name)}).data);
  }

  private Optional<Dataset> side(Inputs inputs, Port port, Job job) {
    return inputs
        .find(port)
        .map(
            table ->
                Dataset.read(
                    table,
                    Variables.named(inputs.specs().table(port), variables.names()),
                    List.of(),
                    Missing.FAIL,
                    job.part(0.3, 0.3)));
  }

  private static double[] onlyRow(Dataset centre) {
    if (centre.values().numRows != 1) {
      throw new InputException(
          centre.name() + " has " + centre.values().numRows + " rows, and a centre is one row.");
    }
    return centre.values().data;
  }

  private DMatrixRMaj matrix(Dataset table) {
    return Matrices.pickRows(
        table.values(), inColumnOrder(table, IntStream.range(0, table.values().numRows).toArray()));
  }

  /** A matrix's rows by name where they are named like its columns, or else as they come. */
  private int[] inColumnOrder(Dataset table, int[] rows) {
    Map<String, Integer> byName = new HashMap<>();
    for (int row : rows) {
      byName.put(table.rowNames().get(row), row);
    }
    List<String> names = ComplexColumns.variablesIn(variables.names(), parts());
    return byName.size() == rows.length && byName.keySet().containsAll(names)
        ? names.stream().mapToInt(byName::get).toArray()
        : rows;
  }
}
