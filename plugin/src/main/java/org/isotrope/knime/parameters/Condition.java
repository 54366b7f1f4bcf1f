package org.isotrope.knime.parameters;

import java.util.List;
import java.util.Locale;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.ParameterReference;

/** Shows a field only while a text field matches a pattern. */
public abstract class Condition extends Visibility {
  private final Class<? extends ParameterReference<String>> field;
  private final String pattern;
  private final List<Condition> others;

  /**
   * The pattern is a regular expression for the whole value. The other conditions must hold too.
   */
  protected Condition(
      Class<? extends ParameterReference<String>> field, String pattern, Condition... others) {
    this.field = field;
    this.pattern = pattern;
    this.others = List.of(others);
  }

  @Override
  public EffectPredicate init(PredicateInitializer fields) {
    EffectPredicate own = fields.getString(field).matchesPattern("^(" + pattern + ")$");
    return others.stream().map(other -> other.init(fields)).reduce(own, EffectPredicate::and);
  }

  // A flow variable may spell a choice in any way that the operation accepts.
  @Override
  boolean holds(DialogFields fields) {
    String value = fields.referenced(field).strip().toLowerCase(Locale.ROOT).replace('_', '-');
    return value.matches(pattern) && others.stream().allMatch(other -> other.holds(fields));
  }
}
