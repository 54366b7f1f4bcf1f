package org.isotrope.operation.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.base.Memory;
import org.isotrope.table.Batch;
import org.isotrope.table.Rows;
import org.isotrope.table.Selection;
import org.isotrope.table.TableSource;

/** Reads all rows of a table, and refuses one that is too large as soon as that is known. */
final class WholeTable {
  // What the batches that a host is reading or writing take beside a large table.
  private static final double BUFFER_BYTES = 120e6;

  private WholeTable() {}

  static Rows read(TableSource source, Selection selection, Job job) {
    int width = selection.numbers().size();
    long expected = source.rowCount().orElse(0);
    double bytes = Math.max(1, (double) expected * width * Double.BYTES);
    Memory.requireMatrices(source.name(), expected, width, 1 + Math.min(1.5, BUFFER_BYTES / bytes));
    // Rows go straight to their place when their number is known, and wait in pieces otherwise.
    double[] cells = new double[(int) (expected * width)];
    List<DMatrixRMaj> pieces = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<List<String>> texts = new ArrayList<>();
    selection.texts().forEach(index -> texts.add(new ArrayList<>()));
    int placed = 0;
    try (TableSource.Reader reader = source.open(selection)) {
      int wanted = Batch.rowsFor(width);
      for (Optional<Rows> next = reader.next(wanted);
          next.isPresent();
          next = reader.next(wanted)) {
        Batch batch = next.get().cells();
        names.addAll(next.get().names());
        for (int j = 0; j < texts.size(); j++) {
          texts.get(j).addAll(batch.texts().get(j));
        }
        if (names.size() <= expected) {
          placed = append(batch.numbers(), cells, placed);
        } else {
          Memory.requireMatrices(
              "Reading the first rows of " + source.name(), names.size(), width, 2);
          pieces.add(batch.numbers());
        }
        job.progress(
            expected == 0 ? 0 : (double) names.size() / expected, "Reading " + source.name());
      }
    }
    if (names.size() != expected) {
      cells = Arrays.copyOf(cells, names.size() * width);
    }
    for (DMatrixRMaj piece : pieces) {
      placed = append(piece, cells, placed);
    }
    return new Rows(names, new Batch(DMatrixRMaj.wrap(names.size(), width, cells), texts));
  }

  private static int append(DMatrixRMaj piece, double[] cells, int offset) {
    System.arraycopy(piece.data, 0, cells, offset, piece.getNumElements());
    return offset + piece.getNumElements();
  }
}
