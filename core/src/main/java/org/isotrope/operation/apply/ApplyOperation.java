package org.isotrope.operation.apply;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Lazy;
import org.isotrope.kernel.Matrices;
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
import org.isotrope.operation.data.DataSettings;
import org.isotrope.operation.data.Dataset;
import org.isotrope.operation.data.Gaps;
import org.isotrope.operation.data.Variables;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.Rows;
import org.isotrope.table.Selection;
import org.isotrope.table.TableSink;
import org.isotrope.table.TableSource;

/** Uses a stored model on new rows, a batch at a time. */
public final class ApplyOperation implements Operation {
  private enum Direction {
    FORWARD,
    INVERSE,
    SCORES
  }

  @Override
  public Description description() {
    return new Description(
        "apply",
        "Apply",
        "Transforms or scores new rows with a fitted model, or undoes a transform.",
        "examples/iris.isotrope examples/iris.csv --out whitened.csv",
        List.of(ApplySettings.MODEL, DataSettings.TABLE),
        List.of(ApplySettings.APPLIED),
        false);
  }

  @Override
  public List<Setting<?>> settings() {
    return ApplySettings.ALL;
  }

  @Override
  public Plan plan(InputSpecs specs, Settings settings) {
    ModelSpec spec = specs.model().orElseThrow(() -> new InputException("The model is missing."));
    Direction direction = direction(spec, settings);
    Optional<List<String>> needed =
        direction == Direction.INVERSE ? spec.transformed() : Optional.of(spec.columns());
    if (needed.isEmpty()) {
      return new Plan(Optional.empty(), Map.of(), Optional.empty());
    }
    Variables variables = Variables.named(specs.table(DataSettings.TABLE), needed.get());
    Plan.PassThrough kept =
        variables.passThrough(
            DataSettings.TABLE,
            direction == Direction.SCORES && settings.get(DataSettings.KEEP_COLUMNS));
    Optional<List<Column>> columns =
        switch (direction) {
          case FORWARD -> spec.transformed().map(names -> variables.transformed(kept, names));
          case INVERSE -> Optional.of(variables.transformed(kept, spec.columns()));
          case SCORES -> Optional.of(variables.beside(kept, spec.scores()));
        };
    return new Plan(
        Optional.of(kept),
        columns.map(known -> Map.of(ApplySettings.APPLIED, known)).orElse(Map.of()),
        Optional.empty());
  }

  @Override
  public Result run(Inputs inputs, Settings settings, Outputs outputs, Job job) {
    List<Column> columns =
        Objects.requireNonNull(plan(inputs.specs(), settings).columns().get(ApplySettings.APPLIED));
    Model model = inputs.model().orElseThrow();
    Direction direction = direction(model.spec(), settings);
    List<String> needed =
        direction == Direction.INVERSE
            ? model.spec().transformed().orElseThrow()
            : model.spec().columns();
    Fit fit = ModelKind.of(model.spec()).restore(model.fit(), job);
    TableSource table = inputs.table(DataSettings.TABLE);
    Selection selection =
        new Selection(
            Variables.named(inputs.specs().table(DataSettings.TABLE), needed).indices(needed),
            List.of());

    Gaps gaps = new Gaps(table.name(), needed, settings.get(ApplySettings.MISSING));
    Supplier<double[]> filling =
        new Lazy<>(
            () ->
                direction == Direction.INVERSE
                    ? fit.transform(DMatrixRMaj.wrap(1, fit.centre().length, fit.centre()), job)
                        .data
                    : fit.centre());
    TableSink sink = outputs.open(ApplySettings.APPLIED, columns);
    int wanted = Batch.rowsFor(Math.max(needed.size(), columns.size()));
    long done = 0;
    try (TableSource.Reader reader = table.open(selection)) {
      for (Optional<Rows> next = reader.next(wanted);
          next.isPresent();
          next = reader.next(wanted)) {
        DMatrixRMaj numbers = next.get().cells().numbers();
        int[] usable = gaps.usableRows(next.get().names(), numbers, filling);
        Batch results =
            compute(
                fit,
                direction,
                usable.length == numbers.numRows ? numbers : Matrices.pickRows(numbers, usable),
                job);
        Dataset.requireFinite(results.numbers(), table.name());
        sink.write(Gaps.spread(results, usable, numbers.numRows));
        done += numbers.numRows;
        job.progress((double) done / table.rowCount().orElse(Long.MAX_VALUE), "Applying the model");
      }
    }
    gaps.report(job);
    Summary summary =
        new Summary()
            .put("model", model.spec().kind())
            .put("direction", direction)
            .put("rows", done)
            .put("rows_with_missing_values", gaps.rowsWithGaps());
    return new Result(
        summary, Optional.empty(), () -> ApplyReport.page(table.name(), model, summary));
  }

  private static Batch compute(Fit fit, Direction direction, DMatrixRMaj rows, Job job) {
    return switch (direction) {
      case FORWARD -> Batch.of(fit.transform(rows, job));
      case INVERSE -> Batch.of(fit.inverse(rows, job));
      case SCORES -> fit.score(rows, job);
    };
  }

  private static Direction direction(ModelSpec spec, Settings settings) {
    ApplySettings.Wanted wanted = settings.get(ApplySettings.RESULT);
    boolean inverse = settings.get(ApplySettings.INVERSE);
    if (wanted == ApplySettings.Wanted.SCORES && inverse) {
      throw new InputException(
          "Scores cannot be undone. Turn off "
              + ApplySettings.INVERSE
              + ", or change "
              + ApplySettings.RESULT
              + ".");
    }
    boolean scoresByDefault = ModelKind.of(spec).scoresByDefault();
    if (wanted == ApplySettings.Wanted.SCORES
        || (wanted == ApplySettings.Wanted.AUTO && scoresByDefault && !inverse)) {
      return Direction.SCORES;
    }
    if (spec.transformed().filter(List::isEmpty).isPresent()) {
      throw new InputException(
          "A "
              + spec.kind()
              + " model only scores rows. Turn off "
              + ApplySettings.INVERSE
              + ", and set "
              + ApplySettings.RESULT
              + " to auto.");
    }
    return inverse ? Direction.INVERSE : Direction.FORWARD;
  }
}
