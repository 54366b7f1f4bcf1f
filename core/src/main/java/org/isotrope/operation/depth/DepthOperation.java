package org.isotrope.operation.depth;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Job;
import org.isotrope.depth.DepthMeasure;
import org.isotrope.depth.DepthOptions;
import org.isotrope.kernel.Matrices;
import org.isotrope.model.Model;
import org.isotrope.model.ModelSpec;
import org.isotrope.operation.Description;
import org.isotrope.operation.InputSpecs;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Outputs;
import org.isotrope.operation.Plan;
import org.isotrope.operation.Result;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import org.isotrope.operation.Summary;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.operation.data.Dataset;
import org.isotrope.operation.data.Missing;
import org.isotrope.operation.data.Variables;
import org.isotrope.operation.mrcd.MrcdSettings;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;

/** Robust Depth: how central each row is. */
public final class DepthOperation implements Operation {
  private static final Description DESCRIPTION =
      new Description(
          "depth",
          "Robust Depth",
          "Ranks rows from the most central to the most outlying, and finds the deepest one.",
          "examples/octane.csv --deepest typical.csv",
          List.of(DataSettings.TABLE, DepthSettings.REFERENCE),
          List.of(DepthSettings.ROWS, DepthSettings.DEEPEST),
          true);

  private static final Column DEPTH = Column.number("depth");

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(
        DepthSettings.DEPTH,
        DepthSettings.GROUP,
        MrcdSettings.H,
        MrcdSettings.TARGET,
        MrcdSettings.MAX_CONDITION,
        MrcdSettings.RHO,
        DepthSettings.DIRECTIONS,
        DepthSettings.SEED,
        DataSettings.COLUMNS,
        DataSettings.EXCLUDE,
        DataSettings.MISSING,
        DataSettings.KEEP_COLUMNS);
  }

  @Override
  public Plan plan(InputSpecs specs, Settings settings) {
    List<String> group = group(settings);
    Variables variables = variables(specs, settings);
    specs
        .find(DepthSettings.REFERENCE)
        .ifPresent(header -> Variables.named(header, variables.names()).indices(group));
    Plan.PassThrough kept =
        variables.passThrough(DataSettings.TABLE, settings.get(DataSettings.KEEP_COLUMNS));
    return new Plan(
        Optional.of(kept),
        Map.of(
            DepthSettings.ROWS,
            variables.beside(kept, List.of(DEPTH, Column.integer("rank"))),
            DepthSettings.DEEPEST,
            deepestColumns(variables, group)),
        group.isEmpty() ? Optional.of(spec(variables, List.of(DEPTH))) : Optional.empty());
  }

  private static List<String> group(Settings settings) {
    return settings.find(DepthSettings.GROUP).stream().toList();
  }

  private static Variables variables(InputSpecs specs, Settings settings) {
    return Variables.chosen(specs.table(DataSettings.TABLE), settings, group(settings));
  }

  private static ModelSpec spec(Variables variables, List<Column> scores) {
    return new ModelSpec(DESCRIPTION.name(), variables.names(), Optional.of(List.of()), scores);
  }

  private static List<Column> deepestColumns(Variables variables, List<String> group) {
    List<Column> own =
        group.isEmpty()
            ? List.of(Column.text("row"), DEPTH)
            : List.of(Column.text("group"), Column.text("row"), DEPTH);
    Plan.PassThrough values =
        new Plan.PassThrough(DataSettings.TABLE, variables.indices(variables.names()));
    return Stream.concat(
            variables.beside(values, own).stream(), Column.numbers(variables.names()).stream())
        .toList();
  }

  @Override
  public Result run(Inputs inputs, Settings settings, Outputs outputs, Job job) {
    Plan plan = plan(inputs.specs(), settings);
    Variables variables = variables(inputs.specs(), settings);
    List<String> group = group(settings);
    boolean grouped = !group.isEmpty();
    DepthSettings.warnOfIgnored(settings, job);
    Missing missing = settings.get(DataSettings.MISSING);
    Dataset data =
        Dataset.read(inputs.table(DataSettings.TABLE), variables, group, missing, job.part(0, 0.1));
    Dataset reference =
        inputs
            .find(DepthSettings.REFERENCE)
            .map(
                table ->
                    Dataset.read(
                        table,
                        Variables.named(
                            inputs.specs().table(DepthSettings.REFERENCE), variables.names()),
                        group,
                        missing,
                        job.part(0.1, 0.2)))
            .orElse(data);
    DepthOptions options = DepthSettings.options(settings);
    GroupedDepths result = new GroupedDepths(data, reference, grouped, options, job.part(0.2, 1));
    data.write(
        outputs.open(
            DepthSettings.ROWS, Objects.requireNonNull(plan.columns().get(DepthSettings.ROWS))),
        Batch.ofColumns(List.of(result.depths(), result.ranks()), List.of()));
    if (outputs.wants(DepthSettings.DEEPEST)) {
      outputs
          .open(DepthSettings.DEEPEST, deepestColumns(variables, group))
          .write(deepestRows(result, data, grouped));
    }

    Summary summary = summarise(result, data, reference, options.measure(), grouped);
    List<Column> perGroup =
        Column.numbers(result.fits().keySet().stream().map(name -> "depth_" + name).toList());
    ModelSpec spec = plan.model().orElseGet(() -> spec(variables, perGroup));
    DepthFit fit = new DepthFit(List.copyOf(result.fits().values()));
    return new Result(
        summary,
        Optional.of(() -> new Model(spec, settings.asText(), summary.asText(), fit.toFields())),
        () -> DepthReport.page(data, reference, result, summary, job));
  }

  private static Batch deepestRows(GroupedDepths result, Dataset data, boolean grouped) {
    int[] rows = result.deepest().values().stream().mapToInt(Integer::intValue).toArray();
    DMatrixRMaj numbers = new DMatrixRMaj(1, 1);
    CommonOps_DDRM.concatColumns(
        Matrices.column(Matrices.pick(result.depths(), rows)),
        Matrices.pickRows(data.values(), rows),
        numbers);
    List<String> names = Arrays.stream(rows).mapToObj(data.rowNames()::get).toList();
    return new Batch(
        numbers, grouped ? List.of(List.copyOf(result.deepest().keySet()), names) : List.of(names));
  }

  private static Summary summarise(
      GroupedDepths result,
      Dataset data,
      Dataset reference,
      DepthMeasure measure,
      boolean grouped) {
    Summary summary =
        new Summary()
            .put("rows", data.values().numRows)
            .put("columns", data.columns().size())
            .put("skipped_rows", data.skippedRows())
            .put("reference_rows", reference.values().numRows)
            .put("depth", measure);
    if (grouped) {
      return summary.put("groups", result.deepest().size());
    }
    int deepest = result.deepest().values().iterator().next();
    return summary
        .put("deepest_row", data.rowNames().get(deepest))
        .put("largest_depth", result.depths()[deepest]);
  }
}
