package org.knime.node.parameters.updates;

import java.util.function.Predicate;
import org.knime.node.parameters.NodeParametersInput;

public interface EffectPredicateProvider {
  EffectPredicate init(PredicateInitializer initializer);

  interface PredicateInitializer {
    StringReference getString(Class<? extends ParameterReference<String>> reference);

    EffectPredicate getConstant(Predicate<NodeParametersInput> predicate);

    interface StringReference {
      EffectPredicate matchesPattern(String pattern);
    }
  }
}
