package org.isotrope.knime.parameters;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.isotrope.knime.table.Specs;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/** Offers columns of the first input, or none. */
public abstract class OptionalColumn implements StringChoicesProvider {
  private final Predicate<DataColumnSpec> suitable;

  private OptionalColumn(Predicate<DataColumnSpec> suitable) {
    this.suitable = suitable;
  }

  @Override
  public List<StringChoice> computeState(NodeParametersInput input) {
    Stream<StringChoice> columns =
        input.getInTableSpec(0).stream()
            .flatMap(DataTableSpec::stream)
            .filter(suitable)
            .map(column -> new StringChoice(column.getName(), column.getName()));
    return Stream.concat(Stream.of(new StringChoice(Choices.NONE, "None")), columns).toList();
  }

  /** Offers every column. */
  public static final class Any extends OptionalColumn {
    Any() {
      super(column -> true);
    }
  }

  /** Offers the numeric columns. */
  public static final class Numeric extends OptionalColumn {
    Numeric() {
      super(Specs::isNumeric);
    }
  }
}
