package org.isotrope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.isotrope.cli.Tables.CLEAN;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A table as people save it gives the clean file's result. */
class SavedTablesTest {
  private static final String COMMAND = "whiten t.csv --method zca --components all ";
  private static final String GERMAN = CLEAN.replace(',', ';').replace('.', ',');
  private static final String TRANSPOSED =
      """
      sample,s1,s2,s3,s4,s5
      site,Zürich,Lyon,São Paulo,Lyon,Zürich
      mass,1520.25,249.5,1200.41,610,88.125
      length,-2.275,3.426,0.414,1.5,-0.75
      """;

  private Desk desk;
  private String expected;

  @BeforeEach
  void whitenTheCleanTable(@TempDir Path folder) throws IOException {
    desk = new Desk(folder);
    expected = whiten(CLEAN, "");
    assertThat(expected).startsWith("sample,site,mass,length\ns1,Zürich,").hasLineCount(6);
  }

  static Stream<Arguments> forms() {
    return Stream.of(
        arguments("semicolons", CLEAN.replace(',', ';'), ""),
        arguments("decimal commas", GERMAN, ""),
        arguments("tabs", CLEAN.replace(',', '\t'), ""),
        arguments("tabs and decimal commas", GERMAN.replace(';', '\t'), ""),
        arguments(
            "quoted decimal commas", GERMAN.replaceAll("[^;\n]+", "\"$0\"").replace(';', ','), ""),
        arguments("bars", CLEAN.replace(',', '|'), ""),
        arguments("spaces", CLEAN.replace("São Paulo", "\"São Paulo\"").replace(',', ' '), ""),
        arguments("another separator", CLEAN.replace(',', ':'), "--separator :"),
        arguments("a byte-order mark", "\ufeff" + CLEAN, ""),
        arguments("CRLF", CLEAN.replace("\n", "\r\n"), ""),
        arguments("CR", CLEAN.replace('\n', '\r'), ""),
        arguments("no last line break", CLEAN.strip(), ""),
        arguments("quotes", CLEAN.replaceAll("[^,\n]+", "\"$0\""), ""),
        arguments("padding", CLEAN.replace(",", ", "), ""),
        arguments("blank lines", "\n" + CLEAN.replace("\n", "\n\n"), ""),
        arguments("blank rows", CLEAN.replace("\n", "\n,,,\n"), ""),
        arguments("separators at the end", CLEAN.replace("\n", ",,\n"), ""),
        arguments("a separator after rows only", CLEAN.replaceAll("(\\d)\n", "$1,\n"), ""),
        arguments("an empty first column", CLEAN.replaceAll("(?m)^", ","), ""),
        arguments("a title", "Run 7\n" + CLEAN, ""),
        arguments("a title with commas", "Mass, length, and more, of 5, in all\n\n" + CLEAN, ""),
        arguments("a padded title", "Run 7,,,\nDate,2024,,\n,,,\n" + CLEAN, ""),
        arguments("a title above semicolons", "Masse, Länge\n" + GERMAN, ""),
        arguments("comments", "# one, two, three, four\n# five\n" + CLEAN, ""),
        arguments("Excel's hint", "sep=;\n" + GERMAN, ""),
        arguments("a title as wide as the table", "\"a,b,c,d\r\ne,f,g,h\r\n" + CLEAN, "--skip 2"),
        arguments(
            "thousands", CLEAN.replace("1520.25", "\"1,520.25\"").replace("1200.", "1 200."), ""),
        arguments("German thousands", GERMAN.replace("1520,", "1.520,"), ""),
        arguments("typographic minus", CLEAN.replace('-', '\u2212'), ""),
        arguments(
            "exponents and signs", CLEAN.replace("610", "+6.1E+2").replace("0.414", ".414"), ""),
        arguments("variables in rows", TRANSPOSED, "--transpose"),
        arguments(
            "variables in rows, German",
            "Titel\n" + TRANSPOSED.replace(',', ';').replace('.', ','),
            "--transpose"),
        arguments(
            "variables in rows, with annotations",
            TRANSPOSED.replaceAll("(?m)^\\w+,", "$0note,"),
            "--transpose"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void givesTheCleanResult(String form, String text, String options) throws IOException {
    assertThat(whiten(text, options)).as(form).isEqualTo(expected);
  }

  @Test
  void readsOtherEncodings() throws IOException {
    desk.write("t.csv", ("\ufeff" + CLEAN).getBytes(StandardCharsets.UTF_16LE));
    assertThat(desk.run(COMMAND).table()).isEqualTo(expected);
    desk.write("t.csv", CLEAN.getBytes(StandardCharsets.ISO_8859_1));
    assertThat(desk.run(COMMAND).refusal()).contains("t.csv", "--encoding windows-1252");
    assertThat(desk.run(COMMAND + "--encoding windows-1252").table()).isEqualTo(expected);
  }

  @Test
  void readsGzipAndStandardInput() throws IOException {
    desk.write("t.csv", Tables.gzip(CLEAN));
    assertThat(desk.run(COMMAND).table()).isEqualTo(expected);
    assertThat(desk.run(List.of("whiten", "-", "--method=zca", "--components=all"), CLEAN).table())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\",", ""})
  void takesRowNamesFromRForLabels(String corner) throws IOException {
    String table = whiten(CLEAN.replace("sample,", corner).replaceAll("s(\\d)", "\"$1\""), "");
    assertThat(table).isEqualTo(expected.replace("sample", "").replaceAll("s(\\d)", "$1"));
  }

  @Test
  void keepsAnExcludedIdAsItWasTyped() throws IOException {
    assertThat(whiten(CLEAN.replaceAll("s(\\d)", "00$1"), "--exclude sample"))
        .isEqualTo(expected.replaceAll("s(\\d)", "00$1"));
  }

  @Test
  void takesANameWithACommaInQuotes() throws IOException {
    String table = whiten(CLEAN.replace("mass", "\"a,b\""), "--columns \"a,b\",length");
    assertThat(table).isEqualTo(expected.replace("mass", "\"a,b\""));
  }

  @Test
  void isNotMisledByListsInLabels() throws IOException {
    String list = "1;2;3;4;5;6";
    String quoted = "\"" + list + "\"";
    assertThat(whiten(CLEAN.replace("Lyon", quoted), ""))
        .isEqualTo(expected.replace("Lyon", quoted));
    assertThat(whiten(CLEAN.replace(',', '\t').replace("Lyon", list + ";7;8"), "")).contains(list);
  }

  @Test
  void numbersRepeatedNames() throws IOException {
    desk.write("t.csv", CLEAN.replace("length", "mass"));
    Desk.Outcome outcome = desk.run(COMMAND);
    assertThat(outcome.table()).isEqualTo(expected.replace("length", "mass_2"));
    assertThat(outcome.err()).contains("more than one column named \"mass\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "NA", "NaN", "nan", "#N/A", "?"})
  void keepsARowWithAMissingCell(String cell) throws IOException {
    String table = whiten(CLEAN + "s6,Lyon," + cell + ",1\n", "--missing skip");
    assertThat(table).isEqualTo(expected + "s6,Lyon,NA,NA\n");
    assertThat(desk.run(COMMAND).refusal()).contains("row 6", "\"mass\"", "--missing");
  }

  @Test
  void passesAnEmptyColumnThrough() throws IOException {
    String table = whiten(CLEAN.replace("\n", ",\n").replaceFirst("\n", "notes\n"), "");
    assertThat(Tables.column(table, "notes")).containsOnly("");
    assertThat(Tables.column(table, "mass")).isEqualTo(Tables.column(expected, "mass"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"id,1100,1102.5,1104", "id,0,1,2", "id,7157,672,1956"})
  void takesWavelengthsAndGeneIdsForNames(String header) throws IOException {
    assertThat(whiten(Tables.gaussian(9, 3).replace("id,x1,x2,x3", header), ""))
        .startsWith(header)
        .hasLineCount(10);
  }

  @Test
  void takesOrderedNamesForNamesEvenAmongSimilarData() throws IOException {
    String header = "id,-0.9,-0.8,-0.5,-0.45,0,0.1,0.3,0.35,0.7,0.95";
    assertThat(whiten(Tables.gaussian(20, 10).replaceFirst(".*", header), ""))
        .startsWith(header)
        .hasLineCount(21);
  }

  @Test
  void warnsOfABlankRowThatHasNoLabelsAround() throws IOException {
    desk.write("t.csv", "x\n1.5\n\n2\n4\n\n");
    assertThat(desk.run(COMMAND).err()).contains("1 blank row ");
  }

  @Test
  void keepsRepeatedSampleNamesOfATransposedTable() throws IOException {
    assertThat(whiten(TRANSPOSED.replace("s2", "s1"), "--transpose"))
        .isEqualTo(expected.replace("s2", "s1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1100,1102,1104",
        "Run 7,,,\nYear,2024,,\nid,1100,1102,1104",
        "Run 7\n1100,1102,1104"
      })
  void findsAHeaderOfNumbers(String top) throws IOException {
    String table = whiten(Tables.gaussian(9, 3).replace("id,x1,x2,x3", top), "");
    assertThat(table).contains(",1100,1102,1104\ns1,").hasLineCount(10);
  }

  @Test
  void takesNoRowThatEndsInAGapForATitle() throws IOException {
    assertThat(
            whiten(
                "s0,Lyon,5,\n" + CLEAN.substring(CLEAN.indexOf("s1")),
                "--header none --missing skip"))
        .startsWith("V1,V2,V3,V4\ns0,Lyon,NA,NA\n");
  }

  @Test
  void losesNoRowOfAFileWithoutAHeader() throws IOException {
    desk.write("t.csv", CLEAN.substring(CLEAN.indexOf("s1")));
    assertThat(desk.run(COMMAND).refusal()).contains("--header none");
    assertThat(desk.run(COMMAND + "--header none").table())
        .isEqualTo(expected.replace("sample,site,mass,length", "V1,V2,V3,V4"));
  }

  @Test
  void asksAboutOneColumnOfDecimalCommas() throws IOException {
    String points = whiten("x\n1.5\n2.25\n7.5\n", "");
    desk.write("t.csv", "x\n1,5\n2,25\n7,5\n");
    assertThat(desk.run(COMMAND).refusal()).contains("--decimal comma");
    assertThat(desk.run(COMMAND + "--decimal comma").table()).isEqualTo(points);
  }

  @Test
  void asksWhetherAMarkGroupsThousands() throws IOException {
    String thousands = whiten("id,x\na,1234\nb,987\nc,12500\n", "");
    desk.write("t.csv", "id\tx\na\t1,234\nb\t987\nc\t12,500\n");
    assertThat(desk.run(COMMAND).refusal()).contains("thousands", "--decimal");
    assertThat(desk.run(COMMAND + "--decimal point").table()).isEqualTo(thousands);
  }

  @Test
  void guardsFormulasAndReadsThemBack() throws IOException {
    List<String> labels = List.of("=1+1", "@SUM(A1)", "-2+3", "-80C", "-/-");
    String text = CLEAN.replace("mass", "=mass");
    for (int i = 0; i < labels.size(); i++) {
      text = text.replace("s" + (i + 1), labels.get(i));
    }
    String guarded = whiten(text, "--model m");
    assertThat(Tables.column(guarded, "sample"))
        .containsExactly("'=1+1", "'@SUM(A1)", "'-2+3", "-80C", "-/-");
    assertThat(Tables.column(desk.run(COMMAND + "--verbatim").table(), "sample")).isEqualTo(labels);

    desk.write("white.csv", guarded);
    String restored = desk.run("apply m white.csv --inverse").table();
    assertThat(restored).startsWith("sample,site,'=mass,length\n'=1+1,");
    assertThat(desk.run("apply m white.csv --inverse --verbatim").table())
        .startsWith("sample,site,=mass,length\n=1+1,");
  }

  private String whiten(String text, String options) throws IOException {
    desk.write("t.csv", text);
    return desk.run(COMMAND + options).table();
  }
}
