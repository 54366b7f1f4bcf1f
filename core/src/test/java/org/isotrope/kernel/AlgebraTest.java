package org.isotrope.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.isotrope.testing.Fixtures.difference;
import static org.isotrope.testing.Fixtures.gaussian;
import static org.isotrope.testing.Fixtures.product;
import static org.isotrope.testing.Fixtures.transpose;

import java.util.Arrays;
import java.util.Comparator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Backend;
import org.isotrope.base.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One battery of identities, run on both back ends. */
@ParameterizedClass
@EnumSource(names = {"OPENBLAS", "EJML"})
class AlgebraTest {
  private final Job job;
  private final Algebra algebra;

  AlgebraTest(Backend backend) {
    job = Job.quiet().withBackend(backend);
    algebra = Algebra.forWork(job, 0);
  }

  @Test
  void theBackEndLoads() {
    assertThat(job.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,1",
    "3,5,2",
    "1,700,1",
    "5000,3,40",
    "7,9,5000",
    "60,9000,50",
    "600,20,1100",
    "16,1100,1300",
    "4,0,3"
  })
  void multipliesViewsOfEveryShape(int rows, int depth, int columns) {
    DMatrixRMaj a = gaussian(rows, depth, 1);
    DMatrixRMaj b = gaussian(depth, columns, 2);
    DMatrixRMaj expected = product(a, b);
    assertThat(difference(algebra.multiply(a, b), expected)).isLessThan(1e-10);
    assertThat(
            difference(
                algebra.multiply(
                    View.of(transpose(a)).transpose(), View.of(transpose(b)).transpose()),
                expected))
        .isLessThan(1e-10);
  }

  @ParameterizedTest
  @CsvSource({"1,1", "9,4", "9000,90", "6,1100"})
  void formsTheGramMatrix(int rows, int columns) {
    DMatrixRMaj a = gaussian(rows, columns, 3);
    DMatrixRMaj expected = product(transpose(a), a);
    assertThat(difference(algebra.gram(View.of(a)), expected)).isLessThan(1e-9);
    assertThat(difference(algebra.gram(View.of(transpose(a)).transpose()), expected))
        .isLessThan(1e-9);
  }

  @Test
  void scalesABlockOnTheWay() {
    DMatrixRMaj data = new DMatrixRMaj(new double[][] {{1, 2, 3}, {4, 5, 6}});
    View block =
        View.scaled(data, new double[] {0, 1, 2}, new double[] {1, 10, 100}, new double[] {1, 2})
            .rows(1, 2)
            .columns(1, 3);
    assertThat(algebra.multiply(block, View.of(CommonOps_DDRM.identity(2))).data)
        .containsExactly(80, 800);
  }

  @Test
  void copiesARowOfATransposedView() {
    DMatrixRMaj data = new DMatrixRMaj(new double[][] {{1, 2, 3}, {4, 5, 6}});
    double[] row = new double[2];
    View.scaled(data, new double[] {0, 1, 2}, new double[] {1, 10, 100})
        .transpose()
        .copyRow(1, row);
    assertThat(row).containsExactly(10, 40);
  }

  @Test
  void givesTheSameBitsOnAnyThreadCount() {
    View a = View.of(gaussian(20_000, 70, 4));
    assertThat(Algebra.forWork(job.withThreads(1), 0).gram(a).data)
        .isEqualTo(Algebra.forWork(job.withThreads(5), 0).gram(a).data);
  }

  @ParameterizedTest
  @CsvSource({"1,1,1", "20,6,1", "3,8,1", "20,6,1e-120", "20,6,1e120", "4,4,0"})
  void decomposesWithoutChangingItsInput(int rows, int columns, double unit) {
    DMatrixRMaj a = gaussian(rows, columns, 5);
    CommonOps_DDRM.scale(unit, a);
    DMatrixRMaj gram = algebra.gram(View.of(a));
    Eigen eigen = algebra.eigen(gram);
    Svd svd = algebra.svd(a);
    assertThat(Arrays.stream(eigen.values()).boxed().toList())
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(Arrays.stream(svd.values()).boxed().toList())
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(
            difference(
                product(
                    eigen.vectors(),
                    CommonOps_DDRM.diag(eigen.values()),
                    transpose(eigen.vectors())),
                gram))
        .isLessThanOrEqualTo(1e-12 * unit * unit);
    assertThat(
            difference(
                product(svd.left(), CommonOps_DDRM.diag(svd.values()), transpose(svd.right())), a))
        .isLessThanOrEqualTo(1e-12 * unit);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 40, 5000})
  void findsTheTriangleWithAColumnOfZeros(int rows) {
    DMatrixRMaj a = gaussian(rows, 5, 6);
    CommonOps_DDRM.multCols(a, new double[] {1, 0, 1, 1, 1});
    DMatrixRMaj r = algebra.triangle(View.of(a));
    assertThat(difference(product(transpose(r), r), product(transpose(a), a))).isLessThan(1e-9);
    assertThat(r.get(3, 1)).isZero();
  }

  @Test
  void decomposesTheGramMatrixOfRepeatedRows() {
    for (int size = 30; size < 70; size++) {
      DMatrixRMaj rows = Matrices.pickRows(gaussian(1, size, size), new int[size]);
      DMatrixRMaj gram = algebra.gram(View.of(rows).transpose());
      double trace = CommonOps_DDRM.trace(gram);
      double[] expected = new double[size];
      expected[0] = trace;
      assertThat(algebra.eigen(gram).values()).containsExactly(expected, within(1e-14 * trace));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 49, 203})
  void invertsATriangle(int size) {
    DMatrixRMaj lower =
        algebra.cholesky(algebra.gram(View.of(gaussian(2 * size, size, 9)))).orElseThrow();
    assertThat(
            difference(product(lower, algebra.invertLower(lower)), CommonOps_DDRM.identity(size)))
        .isLessThan(1e-12);
  }

  @Test
  void factorsAndSolves() {
    DMatrixRMaj gram = algebra.gram(View.of(gaussian(30, 7, 7)));
    DMatrixRMaj lower = algebra.cholesky(gram).orElseThrow();
    DMatrixRMaj right = gaussian(7, 3, 8);
    assertThat(difference(product(lower, transpose(lower)), gram)).isLessThan(1e-12);
    assertThat(
            difference(
                product(
                    gram, transpose(algebra.invertLower(lower)), algebra.solveLower(lower, right)),
                right))
        .isLessThan(1e-12);
    assertThat(algebra.cholesky(CommonOps_DDRM.diag(1, -1))).isEmpty();
  }
}
