package org.isotrope.operation.whiten;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.covariance.AffineMap;
import org.isotrope.covariance.Complex;
import org.isotrope.covariance.MatrixKind;
import org.isotrope.covariance.Standardisation;
import org.isotrope.kernel.Matrices;
import org.isotrope.model.Fields;
import org.isotrope.model.Model;
import org.isotrope.model.ModelSpec;
import org.isotrope.operation.Description;
import org.isotrope.operation.Fit;
import org.isotrope.operation.InputSpecs;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Outputs;
import org.isotrope.operation.Plan;
import org.isotrope.operation.Port;
import org.isotrope.operation.Result;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import org.isotrope.operation.Summary;
import org.isotrope.operation.data.CovarianceFit;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.operation.data.Dataset;
import org.isotrope.operation.data.MatrixTable;
import org.isotrope.operation.data.Notices;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.whitening.Group;
import org.isotrope.whitening.Rotation;
import org.isotrope.whitening.Whitener;
import org.isotrope.whitening.Whitening;

/** Whitening of a table. */
public final class WhitenOperation implements Operation {
  public static final String NAME = "whiten";

  private static final List<Column> SPECTRUM_COLUMNS =
      List.of(
          Column.integer("component"),
          Column.number("eigenvalue"),
          Column.number("cumulative_share"),
          Column.bool("kept"));

  @Override
  public Description description() {
    return new Description(
        NAME,
        "Whitening",
        "Transforms numeric columns to be uncorrelated, with unit variance.",
        "examples/iris.csv --method zca --out whitened.csv --model iris.isotrope",
        List.of(DataSettings.TABLE, WhitenSettings.CENTRE_ROW, WhitenSettings.START),
        List.of(
            WhitenSettings.WHITENED,
            WhitenSettings.SPECTRUM,
            WhitenSettings.FILTER,
            WhitenSettings.INVERSE_FILTER,
            WhitenSettings.COVARIANCE_MATRIX),
        true);
  }

  @Override
  public List<Setting<?>> settings() {
    return WhitenSettings.ALL;
  }

  @Override
  public Plan plan(InputSpecs specs, Settings settings) {
    WhitenInput input = new WhitenInput(specs, settings);
    List<String> names = input.variables().names();
    // How many components there are depends on the rank, which only the rows tell.
    Optional<List<String>> outputs =
        Optional.of(names).filter(same -> !settings.get(WhitenSettings.METHOD).givesComponents());
    Map<Port, List<Column>> columns =
        new HashMap<>(
            Map.of(
                WhitenSettings.SPECTRUM,
                SPECTRUM_COLUMNS,
                WhitenSettings.INVERSE_FILTER,
                MatrixTable.columns(names),
                WhitenSettings.COVARIANCE_MATRIX,
                MatrixTable.columns(names)));
    if (outputs.isPresent()) {
      columns.put(
          WhitenSettings.WHITENED,
          input.isMatrix() ? MatrixTable.columns(names) : Column.numbers(names));
      columns.put(WhitenSettings.FILTER, MatrixTable.columns(names));
    }
    return new Plan(
        input.isMatrix() ? Optional.empty() : Optional.of(input.passThrough()),
        columns,
        Optional.of(spec(names, outputs)));
  }

  @Override
  public Result run(Inputs inputs, Settings settings, Outputs outputs, Job job) {
    WhitenInput input = new WhitenInput(inputs.specs(), settings);
    List<String> names = input.variables().names();
    refuseLargeMatrices(names.size(), settings.get(WhitenSettings.METHOD), outputs);
    WhitenSettings.warnOfIgnored(settings, job);
    Dataset data = input.read(inputs, job.part(0, 0.3));
    DMatrixRMaj values = input.values(data);
    List<Group> groups = input.groups(data);
    job.progress(0.3, "Fitting the covariance");
    Whitening fit = input.fit(inputs, data, values, groups, job.part(0.3, 0.5));
    // MRCD has named them already.
    if (settings.get(WhitenSettings.COVARIANCE) != WhitenSettings.Covariance.MRCD
        || !groups.isEmpty()) {
      Notices.constantColumns(fit.whitener().kept().units(), names, job);
    }
    LostComponents.tell(fit, names, settings, job);

    List<String> whitened =
        fit.whitener().rotation().givesComponents()
            ? input.componentColumns(fit.components())
            : names;
    AffineMap forward = fit.whitener().forward(job);
    if (input.isMatrix()) {
      writeMatrix(
          outputs,
          WhitenSettings.WHITENED,
          () -> forward,
          names,
          whitened,
          fit.parts(),
          job.part(0.5, 0.9));
    } else {
      data.write(
          outputs.open(
              WhitenSettings.WHITENED,
              input.variables().transformed(input.passThrough(), whitened)),
          (from, to) -> forward.apply(values, from, to, job),
          job.part(0.5, 0.9));
    }
    if (outputs.wants(WhitenSettings.SPECTRUM)) {
      outputs.open(WhitenSettings.SPECTRUM, SPECTRUM_COLUMNS).write(spectrum(fit));
    }
    Job rest = job.part(0.9, 1);
    writeMatrix(outputs, WhitenSettings.FILTER, () -> forward, names, whitened, fit.parts(), rest);
    writeMatrix(
        outputs,
        WhitenSettings.INVERSE_FILTER,
        () -> fit.whitener().inverse(job),
        whitened,
        names,
        fit.parts(),
        rest);
    writeMatrix(
        outputs,
        WhitenSettings.COVARIANCE_MATRIX,
        () -> fit.estimate().covariance().matrix(MatrixKind.COVARIANCE),
        names,
        names,
        fit.parts(),
        rest);

    Summary summary = summary(fit, settings, data, groups);
    Supplier<Model> model =
        () ->
            new Model(
                spec(names, Optional.of(whitened)),
                settings.asText(),
                summary.asText(),
                fit.whitener().toFields());
    return new Result(
        summary,
        Optional.of(model),
        () ->
            (input.isMatrix() || !groups.isEmpty()
                    ? WhitenReport.ofMatrix(fit, job)
                    : WhitenReport.ofData(fit, values, job))
                .page(data.name(), names, whitened, summary));
  }

  /** The stored fit, ready for new rows. */
  public static Fit restore(Fields fields, Job job) {
    Whitener whitener = Whitener.from(fields);
    return new CovarianceFit(
        whitener.kept(), () -> whitener.forward(job), () -> whitener.inverse(job));
  }

  private static ModelSpec spec(List<String> names, Optional<List<String>> outputs) {
    return new ModelSpec(NAME, names, outputs, CovarianceFit.SCORES);
  }

  private static void refuseLargeMatrices(int columns, Rotation rotation, Outputs outputs) {
    boolean squareFilter =
        !rotation.givesComponents()
            && (outputs.wants(WhitenSettings.FILTER)
                || outputs.wants(WhitenSettings.INVERSE_FILTER));
    if (squareFilter
        || rotation == Rotation.CHOLESKY
        || outputs.wants(WhitenSettings.COVARIANCE_MATRIX)) {
      MatrixTable.requireFits(
          outputs.wants(WhitenSettings.COVARIANCE_MATRIX)
              ? "The covariance matrix"
              : "The whitening matrix",
          columns,
          columns);
    }
  }

  private static void writeMatrix(
      Outputs outputs,
      Port port,
      Supplier<AffineMap> source,
      List<String> rowColumns,
      List<String> columns,
      int parts,
      Job job) {
    if (outputs.wants(port)) {
      AffineMap map = source.get();
      MatrixTable.write(
          outputs,
          port,
          ComplexColumns.variablesIn(rowColumns, parts),
          columns,
          (from, to) -> {
            DMatrixRMaj rows = map.matrixRows(from * parts, to * parts, job);
            return parts == 1 ? rows : Complex.rows(rows);
          },
          job);
    }
  }

  private static Batch spectrum(Whitening fit) {
    double[] numbers = IntStream.rangeClosed(1, fit.rank()).asDoubleStream().toArray();
    return Batch.ofColumns(
        List.of(
            numbers,
            fit.eigenvalues(),
            fit.cumulativeShares(),
            Matrices.map(numbers, k -> k <= fit.components() ? 1 : 0)),
        List.of());
  }

  private static Summary summary(
      Whitening fit, Settings settings, Dataset data, List<Group> groups) {
    Standardisation units = fit.whitener().kept().units();
    Summary summary =
        new Summary()
            .put("method", fit.whitener().rotation())
            .put("components", fit.components())
            .put("explained_variance", fit.explainedVariance())
            .put("rank", fit.rank())
            .put("rows", data.values().numRows)
            .put("skipped_rows", data.skippedRows())
            .put("columns", units.columns())
            .put("constant_columns", units.constantColumns().length);
    fit.estimate().lambda().ifPresent(lambda -> summary.put("lambda", lambda));
    if (!groups.isEmpty()) {
      summary
          .put("groups", groups.size())
          .put("metric", settings.get(WhitenSettings.METRIC))
          .put("iterations", fit.estimate().iterations());
    }
    return summary;
  }
}
