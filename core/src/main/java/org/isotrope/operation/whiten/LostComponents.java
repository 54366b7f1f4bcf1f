package org.isotrope.operation.whiten;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.Scaling;
import org.isotrope.operation.Settings;
import org.isotrope.report.Report;
import org.isotrope.whitening.Components;
import org.isotrope.whitening.Rotation;
import org.isotrope.whitening.Whitening;

/** Tells the user when fewer components were kept than they would expect, and why. */
final class LostComponents {
  // A column whose deviation is this many times the median one most likely has other units.
  private static final double OTHER_UNITS = 20;

  private LostComponents() {}

  static void tell(Whitening fit, List<String> columns, Settings settings, Job job) {
    int variables = fit.whitener().kept().units().dimension() / fit.parts();
    if (fit.components() == variables) {
      return;
    }
    Rotation rotation = fit.whitener().rotation();
    String kept = Words.count(fit.components(), "component");
    if (settings.find(WhitenSettings.COMPONENTS).orElse(null) instanceof Components.Count wanted
        && wanted.count() > fit.components()) {
      job.warn(
          "The rows span only "
              + Words.count(fit.components(), "direction")
              + " of "
              + variables
              + ", so that many components were kept.");
    } else if (rotation.givesComponents()) {
      job.note(
          "Kept "
              + kept
              + " for "
              + Words.count(variables, "variable")
              + ", with "
              + Report.number(100 * fit.explainedVariance())
              + "% of the variance.");
    } else {
      job.warn(
          "The "
              + variables
              + " whitened variables span only the "
              + kept
              + " kept, so they are white within those directions alone."
              + (fit.components() < fit.rank()
                  ? " Set " + WhitenSettings.COMPONENTS + " to all to keep " + fit.rank() + "."
                  : ""));
    }
    if (rotation.scaling() == Scaling.COVARIANCE) {
      warnOfMixedUnits(fit, columns, job);
    }
  }

  private static void warnOfMixedUnits(Whitening fit, List<String> columns, Job job) {
    double[] deviations = fit.estimate().covariance().deviations();
    double[] varying =
        Arrays.stream(deviations).filter(deviation -> deviation > 0).sorted().toArray();
    double median = varying[(varying.length - 1) / 2];
    List<String> large =
        IntStream.range(0, deviations.length)
            .filter(j -> deviations[j] > OTHER_UNITS * median)
            .mapToObj(columns::get)
            .toList();
    // A spectrum's bands are large too, but many columns share each component.
    if (!large.isEmpty() && large.size() <= fit.components() * fit.parts()) {
      job.warn(
          "Column "
              + Words.some(large)
              + " varies far more than the others, and decides which components are kept. If the columns have different units, set "
              + WhitenSettings.METHOD
              + " to "
              + Words.label(fit.whitener().rotation())
              + "-cor.");
    }
  }
}
