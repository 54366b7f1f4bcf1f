package org.isotrope.knime.parameters;

import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;

/** Holds while a table is connected to an optional input. */
public abstract class Connected implements EffectPredicateProvider {
  private final int port;

  protected Connected(int port) {
    this.port = port;
  }

  @Override
  public EffectPredicate init(PredicateInitializer fields) {
    return fields.getConstant(input -> input.getInTableSpec(port).isPresent());
  }
}
