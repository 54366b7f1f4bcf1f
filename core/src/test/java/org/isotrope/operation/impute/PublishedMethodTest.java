package org.isotrope.operation.impute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.isotrope.operation.impute.GwasFiles.PANEL;
import static org.isotrope.operation.impute.GwasFiles.REFERENCE;
import static org.isotrope.operation.impute.GwasFiles.TYPED;
import static org.isotrope.operation.impute.GwasFiles.assertClose;
import static org.isotrope.operation.impute.GwasFiles.assertRefused;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedMethodTest {
  private static Imputed window(String... settings) {
    return Imputed.of(
        TYPED,
        PANEL,
        Imputed.with(
            settings, "method", "published", "region", "20:2000000-2100000", "flank", "0"));
  }

  private static Map<String, Double> imputez(String name, int column) {
    return GwasFiles.lines(REFERENCE.resolve("imputez-2000000-2100000-" + name + ".tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .collect(
            Collectors.toMap(
                cells -> cells[0] + ":" + cells[2] + ":" + cells[3],
                cells -> Double.valueOf(cells[column])));
  }

  @ParameterizedTest
  @CsvSource({"eb, eb, 0.05773502692", "0.1, lambda0.1, 0.1"})
  void matchesImputez(String lambda, String reference, double used) {
    Imputed imputed = window("lambda", lambda);
    assertClose(imputed.column("z", "imputed"), imputez(reference, 4), 1e-8);
    assertClose(imputed.column("r2", "imputed"), imputez(reference, 5), 1e-8);
    assertThat(imputed.ran().scalar("lambda")).isCloseTo(used, within(1e-10));
  }

  /** The numbers are those of imputez 1.2.5, with corpcor 1.6.10 for the rule. */
  @ParameterizedTest
  @CsvSource({"0.1, 20, -0.68069398, 0.15776116", "schaefer-strimmer, '', -0.78234797, 0.19516271"})
  void matchesImputezAtLowRankAndWithAnotherRule(String lambda, String rank, double z, double r2) {
    Imputed imputed = window("lambda", lambda, "rank", rank);
    assertThat(imputed.value("2000452:C:A", "z")).isCloseTo(z, within(1e-6));
    assertThat(imputed.value("2000452:C:A", "r2")).isCloseTo(r2, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"eb", "ledoit-wolf", "oas", "touloumis"})
  void everyRuleStaysNearTheDefaultAtLowRank(String rule) {
    Map<String, Double> reference = imputez("eb", 4);
    Map<String, Double> z = window("lambda", rule, "rank", "40").column("z", "imputed");
    assertThat(
            z.keySet().stream()
                .mapToDouble(key -> Math.pow(z.get(key) - reference.get(key), 2))
                .average()
                .orElseThrow())
        .isLessThan(0.02);
  }

  @Test
  void lambdaZeroIsThePseudoInverse() {
    assertThat(window("lambda", "0").column("r2", "imputed").values())
        .allMatch(r2 -> r2 > 0 && r2 <= 1);
  }

  @Test
  void settingsOfTheOtherMethodAreRefused() {
    assertRefused(() -> window("taper", "1000"), "{taper}", "local");
    assertRefused(() -> Imputed.of(TYPED, PANEL, "rank", "5"), "{rank}", "published");
    assertRefused(() -> Imputed.of(TYPED, PANEL, "lambda", "oas"), "{lambda}", "published");
  }
}
