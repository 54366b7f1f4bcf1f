package org.isotrope.knime.parameters;

import org.isotrope.operation.data.MatrixOutput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.WidgetGroup;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.persistence.Persist;
import org.knime.node.parameters.persistence.Persistable;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;

/** Asks for the fitted matrix as a table. */
@LoadDefaultsForAbsentFields
public final class MatrixFields implements WidgetGroup, Persistable {
  @Widget(
      title = "Write the matrix",
      description =
          "Fills the Matrix output, which has a row and a column for each used column. Otherwise that output is empty.")
  @ValueReference(Wanted.class)
  boolean matrix;

  @Widget(title = "Matrix", description = MatrixOutput.KIND_HELP)
  @Persist(configKey = "matrix-kind")
  @ChoicesProvider(Kinds.class)
  @Effect(predicate = Wanted.class, type = Effect.EffectType.SHOW)
  String kind = Defaults.text(MatrixOutput.KIND);

  static final class Wanted implements BooleanReference {}

  static final class Kinds extends Choices {
    Kinds() {
      super(MatrixOutput.KIND);
    }
  }
}
