package org.isotrope.knime.parameters;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.layout.After;
import org.knime.node.parameters.layout.Section;

/** The parts of a dialog, in order. A node shows those for which it has fields. */
public interface Sections {
  /** What to compute on. */
  @Section(title = "Input")
  interface Input {}

  /** How to compute. */
  @Section(title = "Method")
  @After(Input.class)
  interface Method {}

  /** What to write. */
  @Section(title = "Output")
  @After(Method.class)
  interface Output {}

  /** What the work may use. */
  @Section(title = "Performance")
  @After(Output.class)
  @Advanced
  interface Performance {}
}
