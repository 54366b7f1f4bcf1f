package org.isotrope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String HOSTILE = "</script><!--<img src=x onerror=alert(1)>&\"{b}";
  private static final Axis X = Axis.linear("x");

  /** The page without its scripts' source. */
  private static String body(Figure<?> figure) {
    return content(new Report("Title").add(figure).html());
  }

  private static String content(String html) {
    return html.substring(0, html.indexOf("</main>"));
  }

  @Test
  void usersTextStaysTextEverywhere() {
    double[] one = {1};
    List<String> names = List.of(HOSTILE);
    Manhattan manhattan = new Manhattan(HOSTILE);
    manhattan.add(Manhattan.Kind.OBSERVED, HOSTILE, 1, 2, HOSTILE);
    String html =
        new Report(HOSTILE)
            .note(HOSTILE)
            .scalars(HOSTILE, Map.of(HOSTILE, HOSTILE))
            .add(new Listing(HOSTILE, HOSTILE).row(HOSTILE).caption(HOSTILE))
            .add(new Bars(HOSTILE, HOSTILE, names).add(HOSTILE, one))
            .add(new HeatMap(HOSTILE, names, names, (row, column) -> 1))
            .add(manhattan)
            .add(
                new Plot(HOSTILE, Axis.linear(HOSTILE), Axis.log(HOSTILE))
                    .markY(1, HOSTILE)
                    .add(Series.points(HOSTILE, one).named(names::get).colouredBy(HOSTILE, one)))
            .html();
    assertThat(content(html))
        .doesNotContain("<img", "<!--")
        .contains("&lt;/script&gt;", "\\u003c/script>");
    assertThat(html.split("</script", -1)).as("four charts and two scripts").hasSize(4 + 2 + 1);
  }

  @Test
  void thePageHoldsItsLibraryAndMayLoadNothing() {
    String html = new Report("Title").html();
    assertThat(html).contains("default-src 'none'", "echarts.init").doesNotContain("<script src");
    assertThat(html.length()).isBetween(500_000, 1_200_000);
  }

  @Test
  void summaryKeysReadAsWords() {
    String html = new Report("t").scalars("s", Map.of("share_r2_above_0_8", 0.5)).html();
    assertThat(content(html)).contains("<dt>share r² above 0.8</dt>");
  }

  @Test
  void numbersIgnoreTheLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(
              body(new Listing("t", "a", "b", "c", "d").row(0.4806391, 12_345L, 1.5e-120, 2e120)))
          .contains(">0.48064<", ">12,345<", ">1.5e-120<", ">2e120<");
      assertThat(Stream.of(56697.4, -2.5e-5, 0.999999, 1234.56, -0.0).map(Report::number))
          .containsExactly("56,697", "-2.5e-5", "1", "1,234.6", "0");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aDenseCloudKeepsItsExtremesLonePointsAndLabels() {
    Random random = new Random(1);
    double[] x = random.doubles(300_000).toArray();
    double[] y = random.doubles(300_000).toArray();
    y[200_000] = 3;
    y[250_000] = 2;
    Series cloud = Series.points("s", x, y).named(i -> "row" + i).labelled(i -> i == 299_999);
    String page = body(new Plot("t", X, X).add(cloud));
    assertThat(page)
        .contains("\"row200000\"", "\"row250000\"", "\"row299999\"", "of 300,000 points");
    assertThat(page.length()).isLessThan(250_000);
  }

  @Test
  void aLongLineKeepsItsEndsAndSpikes() {
    double[] y = new Random(2).doubles(100_000).toArray();
    y[40_000] = 7;
    y[60_000] = 5;
    String page = body(new Plot("t", X, X).add(Series.line("s", y).named(i -> "n" + i)));
    assertThat(page).contains("\"n0\"", "\"n40000\"", "\"n60000\"", "\"n99999\"");
    assertThat(page.length()).isLessThan(100_000);
  }

  @Test
  void pointsWithoutAPlaceAreCounted() {
    Series series = Series.points("s", new double[] {1, 0, -1, Double.NaN, 10});
    assertThat(body(new Plot("t", X, Axis.log("y")).add(series)))
        .contains("\"y\":[1,10]", "no place for 3 points");
  }

  @Test
  void aLargeHeatMapAsksForFewCellsAndKeepsItsDiagonal() {
    List<String> names = Collections.nCopies(500_000, "c");
    List<Boolean> onDiagonal = new ArrayList<>();
    String page =
        body(
            new HeatMap("t", names, names, (row, column) -> onDiagonal.add(row == column) ? 1 : 0));
    assertThat(onDiagonal).hasSize(HeatMap.MOST_SHOWN * HeatMap.MOST_SHOWN);
    assertThat(Collections.frequency(onDiagonal, true)).isEqualTo(HeatMap.MOST_SHOWN);
    assertThat(page).contains("500,000 × 500,000");
  }

  @Test
  void aGenomeKeepsThePeakOfEachChromosome() {
    Manhattan manhattan = new Manhattan("t");
    Random random = new Random(3);
    for (int chromosome = 1; chromosome <= 22; chromosome++) {
      for (int i = 0; i < 10_000; i++) {
        boolean peak = i == 5000;
        manhattan.add(
            Manhattan.Kind.IMPUTED,
            "chr" + chromosome,
            i * 10_000L,
            peak ? 5.01 : 5 * random.nextDouble(),
            peak ? "peak" : "");
      }
    }
    String page = body(manhattan);
    assertThat(page.split("\"peak\"", -1)).hasSize(22 + 1);
    assertThat(page.split("],\\[", -1).length).isBetween(5000, Manhattan.MOST_POINTS);
  }

  @Test
  void longListsAreCutAndEmptyFiguresSaySo() {
    Listing listing = new Listing("t", "n");
    assertThat(body(listing)).contains("nothing to show");
    IntStream.range(0, 1000).forEach(listing::row);
    assertThat(body(listing)).contains(">199<", "200 of 1,000").doesNotContain(">200<");
    assertThat(body(new Bars("t", "v", Collections.nCopies(99, "c")).add("s", new double[99])))
        .contains("30 of 99");
  }
}
