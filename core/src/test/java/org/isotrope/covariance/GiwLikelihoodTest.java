package org.isotrope.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.gamma.LogGamma;
import org.isotrope.kernel.Matrices;
import org.junit.jupiter.api.Test;

class GiwLikelihoodTest {
  private static double asPrinted(double lambda, double[] eigenvalues, int n, int p) {
    double t = lambda * n / (1 - lambda);
    double delta = t + p + 1;
    double prior = t * Matrices.sum(eigenvalues) / p;
    double value = delta / 2 * p * Math.log(prior);
    for (int j = 0; j < p; j++) {
      value +=
          LogGamma.value((delta + n - j) / 2)
              - LogGamma.value((delta - j) / 2)
              - (delta + n)
                  / 2
                  * Math.log(prior + (j < eigenvalues.length ? n * eigenvalues[j] : 0));
    }
    return value;
  }

  @Property(tries = 60, seed = "2")
  void differsFromThePrintedFormulaByAConstant(
      @ForAll @IntRange(min = 4, max = 90) int n, @ForAll @IntRange(min = 3, max = 90) int p) {
    double[] eigenvalues = {5, 2, 0.3};
    GiwLikelihood likelihood = new GiwLikelihood(eigenvalues, 7.3, n, p);
    assertThat(likelihood.at(0.9) - likelihood.at(0.02))
        .isCloseTo(
            asPrinted(0.9, eigenvalues, n, p) - asPrinted(0.02, eigenvalues, n, p), within(1e-7));
  }

  @Test
  void keepsItsPrecisionAtAMillionColumns() {
    int p = 1_000_000;
    double[] eigenvalues =
        IntStream.range(0, 500).mapToDouble(i -> i < 9 ? 0.3 * p / 9 : 0.7 * p / 491).toArray();
    double lambda = new GiwLikelihood(eigenvalues, p, 500, p).best();
    double inOtherUnits =
        new GiwLikelihood(Matrices.map(eigenvalues, value -> 3.7 * value), 3.7 * p, 500, p).best();
    assertThat(lambda).isBetween(0.5, 0.95).isCloseTo(inOtherUnits, within(1e-8));
  }
}
