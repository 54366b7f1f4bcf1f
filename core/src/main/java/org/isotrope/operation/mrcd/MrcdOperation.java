package org.isotrope.operation.mrcd;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Standardisation;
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
import org.isotrope.operation.data.MatrixOutput;
import org.isotrope.operation.data.MatrixTable;
import org.isotrope.operation.data.Variables;
import org.isotrope.robust.Mrcd;
import org.isotrope.robust.MrcdOptions;
import org.isotrope.robust.Outliers;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.TableSink;

/** The MRCD Estimator: a robust centre and scatter, and outlier flags. */
public final class MrcdOperation implements Operation {
  private static final Description DESCRIPTION =
      new Description(
          "mrcd",
          "MRCD Estimator",
          "Finds outlying rows, and a centre and scatter that they cannot distort, even with more columns than rows.",
          "examples/octane.csv --contributions why.csv --report outliers.html",
          List.of(DataSettings.TABLE),
          List.of(
              MrcdSettings.ROWS,
              MrcdSettings.CENTRES,
              MrcdSettings.CONTRIBUTIONS,
              MatrixOutput.PORT),
          true);

  private static final List<Column> ROW_COLUMNS =
      List.of(
          MrcdFit.DISTANCE,
          Column.bool("in_subset"),
          MrcdFit.OUTLIER,
          MrcdFit.P_VALUE,
          MrcdFit.REWEIGHTED);
  private static final List<Column> CENTRE_COLUMNS =
      List.of(
          Column.rowId("column"),
          Column.number("centre"),
          Column.number("scale"),
          Column.number("median"),
          Column.number("qn"));

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(
        MrcdSettings.H,
        MrcdSettings.FLAG_LEVEL,
        MrcdSettings.TARGET,
        MrcdSettings.MAX_CONDITION,
        MrcdSettings.RHO,
        MrcdSettings.TOP_COLUMNS,
        MatrixOutput.KIND,
        DataSettings.COLUMNS,
        DataSettings.EXCLUDE,
        DataSettings.MISSING,
        DataSettings.KEEP_COLUMNS);
  }

  @Override
  public Plan plan(InputSpecs specs, Settings settings) {
    Variables variables = variables(specs, settings);
    Plan.PassThrough kept =
        variables.passThrough(DataSettings.TABLE, settings.get(DataSettings.KEEP_COLUMNS));
    List<String> names = variables.names();
    return new Plan(
        Optional.of(kept),
        Map.of(
            MrcdSettings.ROWS,
            variables.beside(kept, ROW_COLUMNS),
            MrcdSettings.CENTRES,
            CENTRE_COLUMNS,
            MrcdSettings.CONTRIBUTIONS,
            Contributions.COLUMNS,
            MatrixOutput.PORT,
            MatrixTable.columns(names)),
        Optional.of(new ModelSpec(DESCRIPTION.name(), names, Optional.of(names), MrcdFit.SCORES)));
  }

  private static Variables variables(InputSpecs specs, Settings settings) {
    return Variables.chosen(specs.table(DataSettings.TABLE), settings, List.of());
  }

  @Override
  public Result run(Inputs inputs, Settings settings, Outputs outputs, Job job) {
    Plan plan = plan(inputs.specs(), settings);
    Variables variables = variables(inputs.specs(), settings);
    MatrixOutput.check(variables.names(), settings, outputs);
    MrcdSettings.warnOfIgnored(settings, job);
    Dataset data =
        Dataset.read(
            inputs.table(DataSettings.TABLE),
            variables,
            List.of(),
            settings.get(DataSettings.MISSING),
            job.part(0, 0.2));
    MrcdOptions options = MrcdSettings.options(settings);
    Mrcd mrcd =
        data.explaining(() -> Mrcd.fit(data.values(), data.columns(), options, job.part(0.2, 0.6)));
    Outliers outliers = data.explaining(() -> mrcd.outliers(job.part(0.6, 0.85)));
    if (outliers.replicates() > 0) {
      job.warn(
          "Near copies of a row, such as replicates, count once in the outlier test and share that row's p-value. This applies to "
              + Words.count(outliers.replicates(), "row")
              + ".");
    }
    double level = settings.get(MrcdSettings.FLAG_LEVEL);
    double[] pValues = outliers.pValues();
    double[] flags = MrcdFit.flags(pValues, level);
    int[] flagged = IntStream.range(0, flags.length).filter(row -> flags[row] == 1).toArray();
    double[] members = new double[flags.length];
    Arrays.setAll(members, row -> mrcd.inSubset(row) ? 1 : 0);
    data.write(
        outputs.open(
            MrcdSettings.ROWS, Objects.requireNonNull(plan.columns().get(MrcdSettings.ROWS))),
        Batch.ofColumns(
            List.of(mrcd.distances2(job), members, flags, pValues, outliers.distances2()),
            List.of()));
    if (outputs.wants(MrcdSettings.CENTRES)) {
      outputs.open(MrcdSettings.CENTRES, CENTRE_COLUMNS).write(centres(mrcd, data.columns()));
    }
    Contributions contributions = new Contributions(data, mrcd.scaling().units(), outliers.test());
    if (outputs.wants(MrcdSettings.CONTRIBUTIONS)) {
      TableSink sink = outputs.open(MrcdSettings.CONTRIBUTIONS, Contributions.COLUMNS);
      int count = settings.get(MrcdSettings.TOP_COLUMNS);
      contributions.forEachBlock(
          flagged,
          job.part(0.85, 0.9),
          block -> sink.write(contributions.asBatch(block.top(count))));
    }
    MatrixOutput.write(mrcd.covariance(), data.columns(), settings, outputs, job.part(0.9, 1));

    Summary summary =
        summarise(mrcd, data)
            .put("flag_level", level)
            .put("cutoff_distance2", outliers.test().cutoff(level))
            .put("reference_rows", outliers.referenceRows())
            .put("replicate_rows", outliers.replicates())
            .put("outliers", flagged.length);
    Supplier<MrcdFit> fit =
        () ->
            new MrcdFit(
                mrcd.covariance(),
                outliers.test(),
                FittedRows.of(data.values(), outliers.distances2()),
                level,
                job);
    return new Result(
        summary,
        Optional.of(
            () ->
                new Model(
                    plan.model().orElseThrow(),
                    settings.asText(),
                    summary.asText(),
                    fit.get().toFields())),
        () -> new MrcdReport(data, outliers, flagged, summary).page(contributions, job));
  }

  private static Batch centres(Mrcd mrcd, List<String> columns) {
    FactoredCovariance scatter = mrcd.covariance();
    Standardisation robust = mrcd.scaling().units();
    return Batch.ofColumns(
        List.of(scatter.units().centre(), scatter.deviations(), robust.centre(), robust.scale()),
        List.of(columns));
  }

  private static Summary summarise(Mrcd mrcd, Dataset data) {
    return new Summary()
        .put("rows", data.values().numRows)
        .put("columns", data.columns().size())
        .put("skipped_rows", data.skippedRows())
        .put("h", mrcd.h())
        .put("rho", mrcd.rho())
        .put("consistency", mrcd.consistency())
        .put("target_correlation", mrcd.targetCorrelation())
        .put("log_determinant", mrcd.covariance().logDeterminant())
        .put("condition_number", mrcd.covariance().conditionNumber());
  }
}
