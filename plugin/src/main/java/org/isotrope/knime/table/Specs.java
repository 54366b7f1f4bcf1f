package org.isotrope.knime.table;

import java.util.List;
import java.util.stream.Stream;
import org.isotrope.table.Column;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** Translates between KNIME's table specs and the core's columns. */
public final class Specs {
  private Specs() {}

  /**
   * Whether a column holds measurements. KNIME counts true and false as numbers, but they label.
   */
  public static boolean isNumeric(DataColumnSpec column) {
    DataType type = column.getType();
    return type.isCompatible(DoubleValue.class) && !type.isCompatible(BooleanValue.class);
  }

  public static List<Column> columns(DataTableSpec spec) {
    return spec.stream().map(Specs::column).toList();
  }

  /** The spec of an output: the columns that pass through, then the operation's own. */
  public static DataTableSpec output(List<DataColumnSpec> passed, List<Column> own) {
    Stream<DataColumnSpec> added =
        own.stream().filter(column -> column.type() != Column.Type.ROW_ID).map(Specs::spec);
    return new DataTableSpec(Stream.concat(passed.stream(), added).toArray(DataColumnSpec[]::new));
  }

  public static List<DataColumnSpec> pick(DataTableSpec spec, List<Integer> indices) {
    return indices.stream().map(spec::getColumnSpec).toList();
  }

  private static Column column(DataColumnSpec spec) {
    return isNumeric(spec) ? Column.number(spec.getName()) : Column.text(spec.getName());
  }

  private static DataColumnSpec spec(Column column) {
    DataType type =
        switch (column.type()) {
          case NUMBER -> DoubleCell.TYPE;
          case INTEGER -> IntCell.TYPE;
          case BOOLEAN -> BooleanCell.TYPE;
          case TEXT, ROW_ID -> StringCell.TYPE;
        };
    return new DataColumnSpecCreator(column.name(), type).createSpec();
  }
}
