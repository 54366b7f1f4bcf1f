package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Job;
import org.isotrope.benchmarks.harness.Markdown;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.View;

/**
 * A generated table: twenty latent factors of falling strength plus noise, in columns of unequal
 * scale, with values of six decimals.
 *
 * @param outlierShare the share of rows that are shifted in every column
 */
record Synthetic(int rows, int columns, double outlierShare) {
  private static final int FACTORS = 20;
  private static final double SHIFT = 3;

  static Synthetic clean(int rows, int columns) {
    return new Synthetic(rows, columns, 0);
  }

  static Synthetic contaminated(int rows, int columns) {
    return new Synthetic(rows, columns, 0.1);
  }

  /** The covariance matrices of trials that share a structure, one below the other. */
  static DMatrixRMaj trialCovariances(int count, int size) {
    int length = 4 * size;
    View trials = View.of(clean(count * length, size).matrix());
    Algebra algebra = Algebra.forWork(Job.quiet(), Double.POSITIVE_INFINITY);
    DMatrixRMaj stacked = new DMatrixRMaj(count * size, size);
    for (int trial = 0; trial < count; trial++) {
      CommonOps_DDRM.insert(
          algebra.gram(trials.rows(trial * length, (trial + 1) * length)),
          stacked,
          trial * size,
          0);
    }
    CommonOps_DDRM.divide(stacked, length);
    return stacked;
  }

  String shape() {
    return Markdown.shape(rows, columns);
  }

  double bytes() {
    return (double) Double.BYTES * rows * columns;
  }

  List<String> names() {
    return IntStream.rangeClosed(1, columns).mapToObj(j -> "v" + j).toList();
  }

  DMatrixRMaj matrix() {
    Supplier<double[]> source = rowSource();
    DMatrixRMaj matrix = new DMatrixRMaj(rows, columns);
    for (int i = 0; i < rows; i++) {
      System.arraycopy(source.get(), 0, matrix.data, i * columns, columns);
    }
    return matrix;
  }

  /** Writes row by row, so the table may be larger than the heap. */
  Path writeCsv(Path file) throws IOException {
    return Csv.write(file, names(), rows, rowSource());
  }

  private Supplier<double[]> rowSource() {
    SplittableRandom random = new SplittableRandom(Objects.hash(rows, columns));
    double[][] loadings = new double[FACTORS][columns];
    for (double[] loading : loadings) {
      Arrays.setAll(loading, j -> random.nextGaussian());
    }
    double[] scales = random.doubles(columns, 0.5, 2).toArray();
    return () -> {
      double[] row = new double[columns];
      double shift = random.nextDouble() < outlierShare ? SHIFT : 0;
      Arrays.setAll(row, j -> shift + random.nextGaussian());
      for (int factor = 0; factor < FACTORS; factor++) {
        double score = random.nextGaussian() / (factor + 1);
        double[] loading = loadings[factor];
        for (int j = 0; j < columns; j++) {
          row[j] += score * loading[j];
        }
      }
      Arrays.setAll(row, j -> Math.rint(1e6 * scales[j] * row[j]) / 1e6);
      return row;
    };
  }
}
