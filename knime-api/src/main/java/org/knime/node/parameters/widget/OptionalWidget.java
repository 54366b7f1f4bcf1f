package org.knime.node.parameters.widget;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.knime.node.parameters.updates.StateProvider;

@Retention(RetentionPolicy.RUNTIME)
public @interface OptionalWidget {
  Class<? extends DefaultValueProvider<?>> defaultProvider();

  interface DefaultValueProvider<T> extends StateProvider<T> {}
}
