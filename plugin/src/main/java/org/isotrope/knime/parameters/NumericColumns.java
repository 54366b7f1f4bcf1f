package org.isotrope.knime.parameters;

import java.util.List;
import org.isotrope.knime.table.Specs;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.ColumnChoicesProvider;

/** Offers the numeric columns of the first input. */
public final class NumericColumns implements ColumnChoicesProvider {
  @Override
  public List<DataColumnSpec> columnChoices(NodeParametersInput input) {
    return input.getInTableSpec(0).map(NumericColumns::of).orElse(List.of());
  }

  static List<DataColumnSpec> of(DataTableSpec spec) {
    return spec.stream().filter(Specs::isNumeric).toList();
  }
}
