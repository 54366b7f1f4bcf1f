package org.isotrope.operation.impute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.TableSink;

/** Gathers single rows into batches for a table. */
final class RowBuffer {
  private static final int BATCH_ROWS = 4096;

  private final TableSink sink;
  private final int textColumns;
  private final int numberColumns;
  private final double[] numbers;
  private List<List<String>> texts;
  private int rows;

  RowBuffer(TableSink sink, List<Column> columns) {
    this.sink = sink;
    textColumns = (int) columns.stream().filter(column -> column.type().isText()).count();
    numberColumns = columns.size() - textColumns;
    numbers = new double[BATCH_ROWS * numberColumns];
    texts = emptyColumns(textColumns);
  }

  private static List<List<String>> emptyColumns(int count) {
    List<List<String>> columns = new ArrayList<>();
    while (columns.size() < count) {
      columns.add(new ArrayList<>(BATCH_ROWS));
    }
    return columns;
  }

  /** Adds a row: its texts and its numbers, each in the order of their columns. */
  void add(String[] rowTexts, double... rowNumbers) {
    for (int j = 0; j < textColumns; j++) {
      texts.get(j).add(rowTexts[j]);
    }
    System.arraycopy(rowNumbers, 0, numbers, rows * numberColumns, numberColumns);
    if (++rows == BATCH_ROWS) {
      flush();
    }
  }

  void flush() {
    if (rows > 0) {
      sink.write(
          new Batch(
              DMatrixRMaj.wrap(rows, numberColumns, Arrays.copyOf(numbers, rows * numberColumns)),
              texts));
      texts = emptyColumns(textColumns);
      rows = 0;
    }
  }
}
