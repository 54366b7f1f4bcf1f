package org.isotrope.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.operation.Setting;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.MemoryTable;

/** Inputs that the tests share. */
public final class Fixtures {
  public static final Path ROOT = Path.of(System.getProperty("isotrope.root", ".."));

  private Fixtures() {}

  /** A table in examples/. */
  public static MemoryTable example(String file) {
    return csv(ROOT.resolve("examples").resolve(file));
  }

  /** A table of a peer's numbers. */
  public static MemoryTable reference(String file) {
    return csv(ROOT.resolve("core/src/test/resources/reference").resolve(file));
  }

  /** Reads a plain CSV file, in which the first row tells which columns are numbers. */
  public static MemoryTable csv(Path file) {
    List<String[]> lines;
    try {
      lines = Files.readAllLines(file).stream().map(line -> line.split(",", -1)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<Column> columns = new ArrayList<>();
    List<double[]> numbers = new ArrayList<>();
    List<List<String>> texts = new ArrayList<>();
    for (int j = 0; j < lines.get(0).length; j++) {
      int column = j;
      List<String> cells = lines.stream().skip(1).map(line -> line[column]).toList();
      if (Setting.parseNumber(cells.get(0)).isPresent()) {
        columns.add(Column.number(lines.get(0)[j]));
        numbers.add(cells.stream().mapToDouble(Double::parseDouble).toArray());
      } else {
        columns.add(Column.text(lines.get(0)[j]));
        texts.add(cells);
      }
    }
    return MemoryTable.of(file.getFileName().toString(), columns, Batch.ofColumns(numbers, texts));
  }

  /** A table with the columns x1, x2 and so on. */
  public static MemoryTable table(DMatrixRMaj values) {
    List<String> names = IntStream.rangeClosed(1, values.numCols).mapToObj(j -> "x" + j).toList();
    return MemoryTable.of("the table", Column.numbers(names), Batch.of(values));
  }

  public static DMatrixRMaj gaussian(int rows, int columns, long seed) {
    return RandomMatrices_DDRM.rectangleGaussian(rows, columns, 0, 1, new Random(seed));
  }

  /** The largest absolute difference between two matrices of one shape. */
  public static double difference(DMatrixRMaj a, DMatrixRMaj b) {
    return Arrays.stream(
            CommonOps_DDRM.subtract(a, b, new DMatrixRMaj(1, 1)).data, 0, a.getNumElements())
        .map(Math::abs)
        .max()
        .orElse(0);
  }

  /** The product by EJML alone, as a check on the kernel. */
  public static DMatrixRMaj product(DMatrixRMaj first, DMatrixRMaj... others) {
    DMatrixRMaj product = first;
    for (DMatrixRMaj other : others) {
      product = CommonOps_DDRM.mult(product, other, null);
    }
    return product;
  }

  public static DMatrixRMaj transpose(DMatrixRMaj matrix) {
    return CommonOps_DDRM.transpose(matrix, null);
  }

  public static DMatrixRMaj centred(DMatrixRMaj data) {
    double[] means =
        Matrices.map(CommonOps_DDRM.sumCols(data, null).data, sum -> sum / data.numRows);
    return View.scaled(data, means, Matrices.filled(data.numCols, 1)).copy();
  }

  /** The sample covariance, with denominator n − 1. */
  public static DMatrixRMaj covariance(DMatrixRMaj data) {
    DMatrixRMaj centred = centred(data);
    DMatrixRMaj covariance = product(transpose(centred), centred);
    CommonOps_DDRM.divide(covariance, data.numRows - 1);
    return covariance;
  }
}
