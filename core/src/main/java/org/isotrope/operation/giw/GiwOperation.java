package org.isotrope.operation.giw;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.covariance.AffineMap;
import org.isotrope.covariance.CovarianceSummaries;
import org.isotrope.covariance.FactoredCovariance;
import org.isotrope.covariance.Giw;
import org.isotrope.covariance.GiwOptions;
import org.isotrope.covariance.Power;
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
import org.isotrope.operation.Result;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import org.isotrope.operation.Summary;
import org.isotrope.operation.data.CovarianceFit;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.operation.data.Dataset;
import org.isotrope.operation.data.MatrixOutput;
import org.isotrope.operation.data.MatrixTable;
import org.isotrope.operation.data.Notices;
import org.isotrope.operation.data.Variables;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;

/** GIW-EB whitening of a table. */
public final class GiwOperation implements Operation {
  public static final String NAME = "giw";

  private static final List<Column> DISTANCE_COLUMNS =
      List.of(Column.text("row"), CovarianceFit.SCORES.get(0));

  @Override
  public Description description() {
    return new Description(
        NAME,
        "GIW-EB Whitening",
        "Whitens wide or noisy data with a covariance that is shrunk by empirical Bayes.",
        "examples/nci60.csv --out whitened.csv --summary summary.json",
        List.of(DataSettings.TABLE),
        List.of(GiwSettings.WHITENED, GiwSettings.DISTANCES, MatrixOutput.PORT),
        true);
  }

  @Override
  public List<Setting<?>> settings() {
    return GiwSettings.ALL;
  }

  @Override
  public Plan plan(InputSpecs specs, Settings settings) {
    Variables variables = variables(specs, settings);
    List<String> names = variables.names();
    return new Plan(
        Optional.of(variables.passThrough(DataSettings.TABLE, false)),
        Map.of(
            GiwSettings.WHITENED,
            Column.numbers(names),
            GiwSettings.DISTANCES,
            DISTANCE_COLUMNS,
            MatrixOutput.PORT,
            MatrixTable.columns(names)),
        Optional.of(spec(names)));
  }

  @Override
  public Result run(Inputs inputs, Settings settings, Outputs outputs, Job job) {
    Variables variables = variables(inputs.specs(), settings);
    List<String> names = variables.names();
    MatrixOutput.check(names, settings, outputs);
    Dataset data =
        Dataset.read(
            inputs.table(DataSettings.TABLE),
            variables,
            List.of(),
            settings.get(DataSettings.MISSING),
            job.part(0, 0.3));
    job.progress(0.3, "Fitting the covariance");
    GiwOptions options = GiwSettings.options(settings);
    Giw fit = data.explaining(() -> Giw.fit(data.values(), options, job));
    FactoredCovariance covariance = fit.covariance();
    Notices.constantColumns(covariance.units(), names, job);

    Power power = settings.get(GiwSettings.POWER);
    data.write(
        outputs.open(GiwSettings.WHITENED, Column.numbers(names)),
        transformer(fit, power, data.values(), job),
        job.part(0.5, 0.9));
    if (outputs.wants(GiwSettings.DISTANCES)) {
      DMatrixRMaj distances = Matrices.column(covariance.distances2(data.values(), job));
      outputs
          .open(GiwSettings.DISTANCES, DISTANCE_COLUMNS)
          .write(new Batch(distances, List.of(data.rowNames())));
    }
    MatrixOutput.write(covariance, names, settings, outputs, job.part(0.9, 1));

    Summary summary = summary(fit, options, data, job);
    Supplier<Model> model =
        () ->
            new Model(
                spec(names),
                settings.asText(),
                summary.asText(),
                covariance.toFields().put("power", power));
    return new Result(summary, Optional.of(model), () -> GiwReport.page(data.name(), fit, summary));
  }

  /** The stored fit, ready for new rows. */
  public static Fit restore(Fields fields, Job job) {
    FactoredCovariance covariance = FactoredCovariance.from(fields);
    Power power = fields.choice("power", Power.class);
    return new CovarianceFit(
        covariance, () -> covariance.map(power, job), () -> covariance.inverseMap(power, job));
  }

  private static Variables variables(InputSpecs specs, Settings settings) {
    return Variables.chosen(specs.table(DataSettings.TABLE), settings, List.of());
  }

  private static ModelSpec spec(List<String> names) {
    return new ModelSpec(NAME, names, Optional.of(names), CovarianceFit.SCORES);
  }

  private static BiFunction<Integer, Integer, DMatrixRMaj> transformer(
      Giw fit, Power power, DMatrixRMaj rows, Job job) {
    if (power.exponent() < 0) {
      return fit.rowsTimesPower(power, job);
    }
    AffineMap map = fit.covariance().map(power, job);
    return (from, to) -> map.apply(rows, from, to, job);
  }

  private static Summary summary(Giw fit, GiwOptions options, Dataset data, Job job) {
    CovarianceSummaries summaries = fit.summaries(options.scaling(), job);
    Standardisation units = fit.covariance().units();
    double unit = options.scaling().unit(units);
    return new Summary()
        .put("lambda", fit.lambda())
        .put("lambda_rule", options.shrinkage().label())
        .put("lambda_published", fit.publishedLikelihood().best())
        .put("nu", fit.likelihood().nu(fit.lambda()) * unit * unit)
        .put("rows", data.values().numRows)
        .put("skipped_rows", data.skippedRows())
        .put("columns", units.columns())
        .put("constant_columns", units.constantColumns().length)
        .put("rank", fit.sampleEigenvalues().length)
        .put("trace", summaries.trace())
        .put("log_determinant", summaries.logDeterminant())
        .put("condition_number", summaries.conditionNumber())
        .put("average_correlation", summaries.averageCorrelation())
        .put("average_squared_correlation", summaries.averageSquaredCorrelation())
        .put("effective_degrees_of_freedom", summaries.effectiveDegreesOfFreedom())
        .put("effective_variance", summaries.effectiveVariance())
        .put("effective_features", summaries.effectiveFeatures());
  }
}
