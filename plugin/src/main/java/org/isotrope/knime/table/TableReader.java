package org.isotrope.knime.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.Rows;
import org.isotrope.table.Selection;
import org.isotrope.table.TableSource;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.node.BufferedDataTable;

/** A KNIME table as an operation's input. */
public final class TableReader implements TableSource {
  private final String name;
  private final BufferedDataTable table;
  private final List<Column> columns;

  public TableReader(String name, BufferedDataTable table) {
    this.name = name;
    this.table = table;
    this.columns = Specs.columns(table.getSpec());
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public OptionalLong rowCount() {
    return OptionalLong.of(table.size());
  }

  @Override
  public Reader open(Selection selection) {
    return new RowReader(selection);
  }

  static CloseableRowIterator iterate(BufferedDataTable table, Stream<Integer> columns) {
    int[] needed = columns.mapToInt(Integer::intValue).distinct().toArray();
    return table.filter(TableFilter.materializeCols(needed)).iterator();
  }

  private final class RowReader implements Reader {
    private final int[] numberColumns;
    private final List<Integer> textColumns;
    private final CloseableRowIterator rows;
    private long remaining = table.size();

    RowReader(Selection selection) {
      numberColumns = selection.numbers().stream().mapToInt(Integer::intValue).toArray();
      textColumns = selection.texts();
      rows = iterate(table, Stream.concat(selection.numbers().stream(), textColumns.stream()));
    }

    @Override
    public Optional<Rows> next(int wanted) {
      int count = (int) Math.min(wanted, remaining);
      if (count == 0) {
        return Optional.empty();
      }
      remaining -= count;
      DMatrixRMaj numbers = new DMatrixRMaj(count, numberColumns.length);
      List<String> ids = new ArrayList<>(count);
      List<List<String>> texts = new ArrayList<>();
      textColumns.forEach(column -> texts.add(new ArrayList<>(count)));
      int filled = 0;
      for (int i = 0; i < count; i++) {
        DataRow row = rows.next();
        ids.add(row.getKey().getString());
        for (int column : numberColumns) {
          DataCell cell = row.getCell(column);
          numbers.data[filled++] =
              cell.isMissing() ? Double.NaN : ((DoubleValue) cell).getDoubleValue();
        }
        for (int j = 0; j < texts.size(); j++) {
          DataCell cell = row.getCell(textColumns.get(j));
          texts.get(j).add(cell.isMissing() ? "" : cell.toString());
        }
      }
      return Optional.of(new Rows(ids, new Batch(numbers, texts)));
    }

    @Override
    public void close() {
      rows.close();
    }
  }
}
