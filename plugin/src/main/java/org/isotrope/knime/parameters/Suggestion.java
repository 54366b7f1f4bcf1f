package org.isotrope.knime.parameters;

import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.OptionalWidget;

/** The value that an optional field shows when the user first ticks it. */
public abstract class Suggestion<T> implements OptionalWidget.DefaultValueProvider<T> {
  private final T value;

  protected Suggestion(T value) {
    this.value = value;
  }

  @Override
  public T computeState(NodeParametersInput input) {
    return value;
  }
}
