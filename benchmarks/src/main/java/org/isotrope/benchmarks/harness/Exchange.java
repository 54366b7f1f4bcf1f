package org.isotrope.benchmarks.harness;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.ejml.data.DMatrixRMaj;

/** Matrices passed between processes: little-endian doubles, the shape first and then the rows. */
public final class Exchange {
  private Exchange() {}

  public static void write(Path file, DMatrixRMaj matrix) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      channel
          .map(FileChannel.MapMode.READ_WRITE, 0, (2L + matrix.getNumElements()) * Double.BYTES)
          .order(ByteOrder.LITTLE_ENDIAN)
          .asDoubleBuffer()
          .put(matrix.numRows)
          .put(matrix.numCols)
          .put(matrix.data, 0, matrix.getNumElements());
    }
  }

  /** Reads row by row, so that the file does not count towards the reader's memory. */
  public static DMatrixRMaj read(Path file) throws IOException {
    try (InputStream source = new BufferedInputStream(Files.newInputStream(file))) {
      DoubleBuffer shape = doubles(source, 2);
      DMatrixRMaj matrix = new DMatrixRMaj((int) shape.get(0), (int) shape.get(1));
      for (int row = 0; row < matrix.numRows; row++) {
        doubles(source, matrix.numCols).get(matrix.data, row * matrix.numCols, matrix.numCols);
      }
      return matrix;
    }
  }

  private static DoubleBuffer doubles(InputStream source, int count) throws IOException {
    return ByteBuffer.wrap(source.readNBytes(count * Double.BYTES))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asDoubleBuffer();
  }
}
