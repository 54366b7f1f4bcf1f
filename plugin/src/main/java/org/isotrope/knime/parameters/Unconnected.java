package org.isotrope.knime.parameters;

import org.knime.node.parameters.updates.EffectPredicate;

/** Shows a field only while no table is connected to an optional input. */
public abstract class Unconnected extends Visibility {
  private final int port;

  protected Unconnected(int port) {
    this.port = port;
  }

  @Override
  public EffectPredicate init(PredicateInitializer fields) {
    return fields.getConstant(input -> input.getInTableSpec(port).isEmpty());
  }

  @Override
  boolean holds(DialogFields fields) {
    return !fields.isConnected(port);
  }
}
