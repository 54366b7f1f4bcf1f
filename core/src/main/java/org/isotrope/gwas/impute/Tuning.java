package org.isotrope.gwas.impute;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;

/** Chooses the local method's values by leave-one-out error on a sample of windows. */
final class Tuning {
  /** The widest window and flank that tuning chooses. */
  static final int WIDEST = 400_000;

  /** Beyond about so many observed variants on a side, more add noise as fast as information. */
  private static final int FLANK_VARIANTS = 96;

  private static final int SEARCH_WINDOWS = 48;

  /** Errors are heavy-tailed, so their scale needs more windows than the search does. */
  private static final int FEWEST_CALIBRATION_WINDOWS = 100;

  private static final int MOST_CALIBRATION_WINDOWS = 2000;

  /** With fewer variants than this, the errors say less than the starting values do. */
  private static final int FEWEST_VARIANTS = 50;

  /** A step must lower the error by so many standard errors, or the search would chase noise. */
  private static final double EVIDENCE = 1.5;

  private static final List<UnaryOperator<Damping>> STEPS =
      List.of(
          from -> new Damping(from.lambda(), Math.min(6_400_000, 2 * from.taper())),
          from -> new Damping(from.lambda(), Math.max(6_250, from.taper() / 2)),
          from -> new Damping(Math.min(0.64, 4 * from.lambda()), from.taper()),
          from -> new Damping(Math.max(0.000625, from.lambda() / 4), from.taper()));

  /** The tuned values. */
  record Values(Damping damping, int window, int flank, double errorScale) {}

  /** A window's observed variants, and which of them are judged. */
  private record Trial(Neighbourhood neighbourhood, double[] z, int[] judged) {}

  /** The squared leave-one-out errors of some variants, and the model's 1 − r² for them. */
  private record Errors(double squares, double[] unexplained) {}

  private final Genome genome;
  private final IntPredicate predictors;
  private final ImputeOptions options;
  private final Algebra algebra;
  private final Job job;

  Tuning(Genome genome, IntPredicate predictors, ImputeOptions options, Algebra algebra, Job job) {
    this.genome = genome;
    this.predictors = predictors;
    this.options = options;
    this.algebra = algebra;
    this.job = job;
  }

  Values tune() {
    double span = Math.min(WIDEST, genome.typicalSpan(FLANK_VARIANTS));
    Damping damping =
        new Damping(
            options.fixedLambda().orElse(Damping.PILOT.lambda()),
            options.taper().orElse(Damping.PILOT.taper()));
    if (options.lambda().isEmpty() || options.taper().isEmpty()) {
      damping =
          search(
              damping,
              options.window().orElse(rounded(span)),
              options.flank().orElse(rounded(span)));
    }
    int reach = rounded(Math.min(span, 2.0 * damping.taper()));
    int window = options.window().orElse(reach);
    int flank = options.flank().orElse(reach);
    return new Values(
        damping,
        window,
        flank,
        options.errorScale().isPresent()
            ? options.errorScale().get()
            : calibrate(damping, window, flank));
  }

  private static int rounded(double basePairs) {
    return 1000 * (int) Math.max(1, Math.round(basePairs / 1000));
  }

  private Damping search(Damping start, int window, int flank) {
    double bytes = bytes(window, flank);
    Job fitted = Genome.fitted(job, bytes);
    // The trials stay in memory, so very wide windows get fewer.
    int count = (int) Math.max(1, Math.min(SEARCH_WINDOWS, 2e9 / bytes));
    List<Window> windows = spread(genome.observedWindows(window), count);
    List<Trial> trials =
        fitted.map(windows.size(), i -> trial(windows.get(i), flank)).stream()
            .flatMap(Optional::stream)
            .toList();
    if (trials.stream().mapToInt(trial -> trial.judged().length).sum() < FEWEST_VARIANTS) {
      return start;
    }
    Map<Damping, double[]> known = new HashMap<>();
    Function<Damping, double[]> errors =
        damping ->
            known.computeIfAbsent(
                damping,
                tried ->
                    fitted.map(trials.size(), i -> errors(trials.get(i), tried)).stream()
                        .mapToDouble(Errors::squares)
                        .toArray());
    Damping best = start;
    for (UnaryOperator<Damping> step : STEPS) {
      job.progress(0, "Tuning");
      Damping next = step.apply(best);
      while (keepsGiven(next, start) && isBetter(errors.apply(next), errors.apply(best))) {
        best = next;
        next = step.apply(best);
      }
    }
    return best;
  }

  /** A paired comparison over the windows, on a log scale so that no one signal decides it. */
  private static boolean isBetter(double[] candidate, double[] incumbent) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < candidate.length; i++) {
      double gain = Math.log((incumbent[i] + 0.1) / (candidate[i] + 0.1));
      sum += gain;
      squares += gain * gain;
    }
    return sum > EVIDENCE * Math.sqrt(squares) && Matrices.sum(candidate) < Matrices.sum(incumbent);
  }

  private boolean keepsGiven(Damping next, Damping start) {
    return (options.lambda().isEmpty() || next.lambda() == start.lambda())
        && (options.taper().isEmpty() || next.taper() == start.taper());
  }

  /** The scale at which the mean of 1 − r² is the mean squared leave-one-out error. */
  private double calibrate(Damping damping, int window, int flank) {
    List<Window> all = genome.observedWindows(window);
    List<Errors> errors = new ArrayList<>();
    Genome.forEach(
        spread(
            all,
            Math.min(
                MOST_CALIBRATION_WINDOWS, Math.max(FEWEST_CALIBRATION_WINDOWS, all.size() / 10))),
        sampled -> trial(sampled, flank).map(trial -> errors(trial, damping)),
        found -> found.ifPresent(errors::add),
        Genome.fitted(job, bytes(window, flank)),
        "Calibrating r2");
    double squares = errors.stream().mapToDouble(Errors::squares).sum();
    double[] unexplained =
        errors.stream().flatMapToDouble(some -> Arrays.stream(some.unexplained())).toArray();
    if (unexplained.length < FEWEST_VARIANTS) {
      return 1;
    }
    double low = 0.05;
    double high = 1000;
    while (high > 1.001 * low) {
      double middle = Math.sqrt(low * high);
      double claimed = 0;
      for (double share : unexplained) {
        claimed += LocalModel.calibrated(share, middle);
      }
      low = claimed < squares ? middle : low;
      high = claimed < squares ? high : middle;
    }
    // Three digits, so that the value can be typed again.
    return new BigDecimal(low).round(new MathContext(3)).doubleValue();
  }

  private double bytes(int window, int flank) {
    return LocalModel.bytesOfWindow(
        genome.mostObservedWithin(window + 2L * flank), genome.store().samples());
  }

  private static List<Window> spread(List<Window> all, int count) {
    return all.size() <= count
        ? all
        : IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((i + 0.5) * all.size() / count)))
            .toList();
  }

  /** The errors of rare variants are so heavy-tailed that a few of them would decide everything. */
  private Optional<Trial> trial(Window window, int flank) {
    Variants observed = genome.read(window, flank, predictors);
    int[] judged =
        IntStream.range(0, observed.size())
            .filter(i -> window.contains(observed.position(i)) && observed.isCommon(i))
            .toArray();
    return judged.length == 0 || observed.size() < 2
        ? Optional.empty()
        : Optional.of(
            new Trial(
                new Neighbourhood(observed, observed.standardised(), algebra),
                observed.z(genome.matches()),
                judged));
  }

  private Errors errors(Trial trial, Damping damping) {
    Estimates leftOut =
        new Conditional(trial.neighbourhood().covariance(damping), trial.z(), algebra)
            .leftOut(trial.judged()[0]);
    double squares = 0;
    for (int i : trial.judged()) {
      squares += Math.pow(trial.z()[i] - leftOut.z()[i], 2);
    }
    return new Errors(squares, Matrices.pick(leftOut.unexplained(), trial.judged()));
  }
}
