package org.isotrope.knime.parameters;

import org.knime.node.parameters.updates.EffectPredicateProvider;

/**
 * When a field is shown. A field that is not shown does not reach the operation, so a value left
 * behind in it has no effect.
 */
public abstract class Visibility implements EffectPredicateProvider {
  Visibility() {}

  abstract boolean holds(DialogFields fields);
}
