package org.isotrope.operation.whiten;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.isotrope.testing.Fixtures.covariance;
import static org.isotrope.testing.Fixtures.difference;
import static org.isotrope.testing.Fixtures.example;
import static org.isotrope.testing.Fixtures.gaussian;
import static org.isotrope.testing.Fixtures.product;
import static org.isotrope.testing.Fixtures.reference;
import static org.isotrope.testing.Fixtures.table;
import static org.isotrope.testing.Fixtures.transpose;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.covariance.Complex;
import org.isotrope.kernel.Matrices;
import org.isotrope.kernel.View;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.data.DataSettings;
import org.isotrope.table.Batch;
import org.isotrope.table.Column;
import org.isotrope.table.MemoryTable;
import org.isotrope.testing.Ran;
import org.isotrope.whitening.MatrixMean;
import org.isotrope.whitening.MeanOptions;
import org.isotrope.whitening.Metric;
import org.isotrope.whitening.Rotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The means are those of PosDefManifold.jl 0.5.3. */
class GroupsTest {
  private static final List<String> PEER_NAMES =
      List.of(
          "Euclidean",
          "invEuclidean",
          "ChoEuclidean",
          "logEuclidean",
          "logCholesky",
          "Fisher",
          "logdet0",
          "Jeffrey",
          "Wasserstein");

  private static Ran trials(String kind, String... settings) {
    String[] shared = {
      "group",
      "trial",
      "centre",
      "none",
      "denominator",
      "n",
      "exclude",
      "weight",
      "complex",
      "" + kind.equals("complex")
    };
    return WhitenOperationTest.whiten(
        reference("whitening/trials-" + kind + ".csv"),
        Stream.concat(Stream.of(shared), Stream.of(settings)).toArray(String[]::new));
  }

  private static DMatrixRMaj peerMean(String kind, Metric metric, boolean weighted) {
    MemoryTable means = reference("whitening/means-" + kind + ".csv");
    String name = PEER_NAMES.get(List.of(Metric.values()).indexOf(metric));
    int[] rows =
        IntStream.range(0, means.size())
            .filter(
                i ->
                    means.texts("metric").get(i).equals(name)
                        && means.texts("weighted").get(i).equals("" + weighted))
            .toArray();
    return View.of(Matrices.pickRows(means.numbers(), rows))
        .columns(1, means.numbers().numCols)
        .copy();
  }

  private static MemoryTable grouped(DMatrixRMaj rows, int rowsEach) {
    List<Column> columns = new ArrayList<>(table(rows).columns());
    columns.add(Column.text("g"));
    return MemoryTable.of(
        "the table",
        columns,
        new Batch(
            rows,
            List.of(IntStream.range(0, rows.numRows).mapToObj(i -> "t" + i / rowsEach).toList())));
  }

  @ParameterizedTest
  @EnumSource
  void matchesThePeer(Metric metric) {
    for (String kind : List.of("real", "complex")) {
      for (boolean weighted : new boolean[] {false, true}) {
        Ran ran =
            trials(
                kind,
                "metric",
                Words.label(metric),
                "group-weight",
                weighted ? "weight" : "",
                "components",
                "all");
        assertThat(
                difference(
                    ran.numbers(WhitenSettings.COVARIANCE_MATRIX),
                    peerMean(kind, metric, weighted)))
            .as("%s, weighted %s", kind, weighted)
            .isLessThan(1e-8);
        assertThat(ran.scalar("iterations") > 0).isEqualTo(metric.iterates());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void stackedMatricesGiveTheMeanOfTheirData(Metric metric) {
    DMatrixRMaj x = gaussian(60, 3, 1);
    DMatrixRMaj stacked =
        CommonOps_DDRM.concatRowsMulti(
            IntStream.range(0, 3)
                .mapToObj(g -> covariance(View.of(x).rows(20 * g, 20 * g + 20).copy()))
                .toArray(DMatrixRMaj[]::new));
    Ran fromRows =
        WhitenOperationTest.whiten(grouped(x, 20), "group", "g", "metric", Words.label(metric));
    Ran fromMatrices =
        WhitenOperationTest.whiten(
            grouped(stacked, 3),
            "group",
            "g",
            "metric",
            Words.label(metric),
            "input",
            "covariance");
    assertThat(difference(fromMatrices.numbers(), fromRows.numbers(WhitenSettings.FILTER)))
        .isLessThan(1e-9);
  }

  @ParameterizedTest
  @EnumSource
  void complexRowsComeOutWhiteAndGoBack(Rotation rotation) {
    Ran ran = trials("complex", "method", Words.label(rotation), "components", "all");
    DMatrixRMaj form = Complex.realForm(ran.numbers());
    assertThat(
            difference(
                product(transpose(form), form), CommonOps_DDRM.diag(Matrices.filled(8, 150))))
        .isLessThan(1e-9);
    DMatrixRMaj original =
        View.of(reference("whitening/trials-complex.csv").numbers()).columns(1, 9).copy();
    assertThat(difference(ran.apply(ran.table(), "inverse", "true").numbers(), original))
        .isLessThan(1e-10);
  }

  @Test
  void namesASingularGroupAndShrinkingMendsIt() {
    MemoryTable table = grouped(gaussian(24, 6, 2), 10);
    assertThatThrownBy(() -> WhitenOperationTest.whiten(table, "group", "g", "metric", "fisher"))
        .hasMessageContainingAll("\"t2\"", "rank 3", "shrunk");
    assertThat(
            WhitenOperationTest.whiten(
                    table, "group", "g", "metric", "fisher", "covariance", "shrunk")
                .scalar("rank"))
        .isEqualTo(6);
  }

  @Test
  void shrinkingMendsAChannelThatIsFlatInOneGroupAndOneFlatInAllIsSetAside() {
    DMatrixRMaj x = gaussian(40, 4, 6);
    for (int i = 0; i < 40; i++) {
      x.set(i, i < 20 ? 0 : 3, 7);
      x.set(i, 3, 7);
    }
    MemoryTable table = grouped(x, 20);
    assertThatThrownBy(() -> WhitenOperationTest.whiten(table, "group", "g", "metric", "fisher"))
        .hasMessageContainingAll("\"t0\"", "rank 2 with 3");
    Ran ran =
        WhitenOperationTest.whiten(table, "group", "g", "metric", "fisher", "covariance", "shrunk");
    assertThat(ran.scalar("rank")).isEqualTo(3);
    assertThat(ran.warnings()).singleElement().asString().contains("x4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fisher", "logdet0", "wasserstein"})
  void failsAtTheCapAndIsDoneAtOnceFromTheMean(String metric) {
    assertThatThrownBy(() -> trials("real", "metric", metric, "max-iterations", "1"))
        .hasMessageContaining("did not converge in 1 iteration");
    MemoryTable table = grouped(gaussian(60, 3, 3), 20);
    Ran first = WhitenOperationTest.whiten(table, "group", "g", "metric", metric);
    Inputs started =
        Inputs.NONE
            .with(DataSettings.TABLE, table)
            .with(WhitenSettings.START, first.outputs().table(WhitenSettings.COVARIANCE_MATRIX));
    assertThat(
            Ran.on(new WhitenOperation(), started, "group", "g", "metric", metric)
                .scalar("iterations"))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"FISHER", "LOGDET0", "JEFFREY"})
  void theMeanOfAMatrixAndItsInverseIsTheIdentity(Metric metric) {
    DMatrixRMaj matrix =
        RandomMatrices_DDRM.symmetricWithEigenvalues(4, new Random(4), 1e3, 5, 0.1, 1e-3);
    DMatrixRMaj inverse =
        RandomMatrices_DDRM.symmetricWithEigenvalues(4, new Random(4), 1e-3, 0.2, 10, 1e3);
    MeanOptions options = MeanOptions.DEFAULTS.withMetric(metric);
    assertThat(
            difference(
                MatrixMean.of(List.of(matrix, inverse), new double[] {1, 1}, options, Job.quiet())
                    .matrix(),
                CommonOps_DDRM.identity(4)))
        .isLessThan(1e-7);
  }

  @Property(tries = 30, seed = "5")
  void iteratedMeansConvergeOnMatricesFarApart(
      @ForAll @IntRange(min = 1, max = 1000) int seed, @ForAll Metric metric) {
    Random random = new Random(seed);
    List<DMatrixRMaj> matrices =
        Stream.generate(
                () ->
                    RandomMatrices_DDRM.symmetricWithEigenvalues(
                        5, random, random.doubles(5).map(u -> Math.pow(10, 6 * u)).toArray()))
            .limit(4)
            .toList();
    MatrixMean mean =
        MatrixMean.of(
            matrices,
            new double[] {1, 2, 3, 4},
            MeanOptions.DEFAULTS.withMetric(metric),
            Job.quiet());
    MatrixMean reversed =
        MatrixMean.of(
            List.of(matrices.get(3), matrices.get(2), matrices.get(1), matrices.get(0)),
            new double[] {8, 6, 4, 2},
            MeanOptions.DEFAULTS.withMetric(metric),
            Job.quiet());
    assertThat(difference(mean.matrix(), reversed.matrix()))
        .isLessThan(1e-7 * NormOps_DDRM.normF(mean.matrix()));
  }

  @Test
  void aMetricWithoutGroupsIsRefused() {
    assertThatThrownBy(() -> WhitenOperationTest.whiten(example("iris.csv"), "metric", "fisher"))
        .hasMessageContaining("{group}");
  }

  private static MemoryTable inTwoGroups(DMatrixRMaj data) {
    List<Column> columns = new ArrayList<>(table(data).columns());
    columns.add(Column.text("g"));
    List<String> groups = IntStream.range(0, data.numRows).mapToObj(row -> "g" + row % 2).toList();
    return MemoryTable.of("trials", columns, new Batch(data, List.of(groups)));
  }

  private static MemoryTable inMixedUnits(double ratio) {
    DMatrixRMaj data = gaussian(60, 3, 5);
    CommonOps_DDRM.multCols(data, new double[] {1, ratio, 1});
    return inTwoGroups(data);
  }

  @ParameterizedTest
  @ValueSource(strings = {"log-euclidean", "wasserstein"})
  void refusesUnitsThatRoundOffWouldSwamp(String metric) {
    assertThatThrownBy(
            () -> WhitenOperationTest.whiten(inMixedUnits(1e9), "group", "g", "metric", metric))
        .hasMessageContaining("comparable units");
    assertThat(
            WhitenOperationTest.whiten(
                    inMixedUnits(1e5), "group", "g", "metric", metric, "components", "all")
                .scalar("rank"))
        .isEqualTo(3);
  }

  @Test
  void wideMrcdGroupsAreRotatedAsAsked() {
    Ran ran =
        WhitenOperationTest.whiten(
            inTwoGroups(gaussian(16, 12, 4)),
            "group",
            "g",
            "covariance",
            "mrcd",
            "components",
            "all");
    assertThat(ran.warnings()).isEmpty();
    DMatrixRMaj filter = ran.numbers(WhitenSettings.FILTER);
    assertThat(
            difference(
                product(transpose(filter), ran.numbers(WhitenSettings.COVARIANCE_MATRIX), filter),
                CommonOps_DDRM.identity(12)))
        .isLessThan(1e-9);
  }
}
