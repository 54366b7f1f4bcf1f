package org.isotrope.benchmarks.robust;

import java.util.Random;
import org.ejml.data.DMatrixRMaj;

/** How the columns of a clean Gaussian table are correlated. */
enum Structure {
  INDEPENDENT("independent"),
  AUTOREGRESSIVE("AR(1), 0.8"),
  ONE_FACTOR("one factor, 0.5");

  private final String title;

  Structure(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  DMatrixRMaj draw(int rows, int columns, Random random) {
    DMatrixRMaj table = new DMatrixRMaj(rows, columns);
    for (int i = 0; i < rows; i++) {
      double factor = random.nextGaussian();
      double previous = factor;
      for (int j = 0; j < columns; j++) {
        double noise = random.nextGaussian();
        previous =
            switch (this) {
              case INDEPENDENT -> noise;
              case AUTOREGRESSIVE -> 0.8 * previous + 0.6 * noise;
              case ONE_FACTOR -> Math.sqrt(0.5) * (factor + noise);
            };
        table.set(i, j, previous);
      }
    }
    return table;
  }
}
