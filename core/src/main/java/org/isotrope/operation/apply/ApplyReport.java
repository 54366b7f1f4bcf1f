package org.isotrope.operation.apply;

import org.isotrope.model.Model;
import org.isotrope.operation.Summary;
import org.isotrope.report.Report;

/** The page of a model that was applied. */
final class ApplyReport {
  private ApplyReport() {}

  static String page(String table, Model model, Summary summary) {
    return new Report("A " + model.spec().kind() + " model applied to " + table)
        .scalars("Summary", summary.values())
        .scalars("The model's fit", model.summary())
        .scalars("The model's settings", model.options())
        .html();
  }
}
