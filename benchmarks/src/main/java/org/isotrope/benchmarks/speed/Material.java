package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.benchmarks.harness.Workspace;
import org.isotrope.model.Model;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.MemoryTable;

/**
 * One input, as Java takes it and as the command line does.
 *
 * @param files the command's arguments
 * @param settings those that name further files
 */
record Material(Inputs inputs, List<Path> files, Map<String, String> settings) {
  static final String GROUP = "trial";

  static Material table(Synthetic table, Workspace workspace) throws IOException {
    return table(table.names(), table.matrix(), workspace);
  }

  /** A table whose last column sorts its rows into groups of one size. */
  static Material grouped(Synthetic table, int groups, Workspace workspace) throws IOException {
    DMatrixRMaj labels = new DMatrixRMaj(table.rows(), 1);
    Arrays.setAll(labels.data, row -> Math.floorDiv(row, table.rows() / groups));
    return table(
        Stream.concat(table.names().stream(), Stream.of(GROUP)).toList(),
        CommonOps_DDRM.concatColumnsMulti(table.matrix(), labels),
        workspace);
  }

  /** This table, and the model that a feature fits on it. */
  Material withModel(Feature fit, Workspace workspace) throws IOException {
    Model model = fit.runInJava(this).model().orElseThrow().get();
    Path file = workspace.file("model.isotrope");
    try (OutputStream target = Files.newOutputStream(file)) {
      model.write(target);
    }
    return new Material(inputs.with(model), List.of(file, files.get(0)), settings);
  }

  private static Material table(List<String> names, DMatrixRMaj values, Workspace workspace)
      throws IOException {
    AtomicInteger row = new AtomicInteger();
    Path file =
        Csv.write(
            workspace.file("table.csv"),
            names,
            values.numRows,
            () -> CommonOps_DDRM.extractRow(values, row.getAndIncrement(), null).data);
    return new Material(
        Inputs.NONE.with(
            DataSettings.TABLE, MemoryTable.of("table", Column.numbers(names), Batch.of(values))),
        List.of(file),
        Map.of());
  }
}
