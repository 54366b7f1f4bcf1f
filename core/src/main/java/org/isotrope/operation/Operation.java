package org.isotrope.operation;

import java.util.List;
import org.isotrope.base.Job;

/**
 * One thing that Isotrope does, with its checks, defaults and column names. A node or a subcommand
 * only translates to and from this. Bad input throws {@link org.isotrope.base.InputException}.
 */
public interface Operation {
  Description description();

  /** The settings, the main ones first. */
  List<Setting<?>> settings();

  /** Checks settings against columns without reading a row. */
  Plan plan(InputSpecs specs, Settings settings);

  /** Does the work, and opens every wanted output, even one that stays empty. */
  Result run(Inputs inputs, Settings settings, Outputs outputs, Job job);
}
