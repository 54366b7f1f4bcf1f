package org.isotrope.operation.data;

import java.util.Arrays;
import java.util.List;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.Standardisation;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;

/** Warnings that several operations give. */
public final class Notices {
  private Notices() {}

  public static void constantColumns(Standardisation units, List<String> columns, Job job) {
    List<String> names = Arrays.stream(units.constantColumns()).mapToObj(columns::get).toList();
    if (!names.isEmpty()) {
      job.warn("Constant columns take no part in the fit: " + Words.some(names) + ".");
    }
  }

  /** Warns of settings that were changed but have no effect, for the reason given. */
  public static void ignored(Settings settings, String reason, Job job, Setting<?>... ignored) {
    for (Setting<?> setting : ignored) {
      if (settings.isChanged(setting)) {
        job.warn(setting + " has no effect " + reason + ".");
      }
    }
  }
}
