package org.isotrope.cli.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.cli.files.InputFile;
import org.isotrope.cli.text.Decimal;
import org.isotrope.cli.text.Formulas;
import org.isotrope.cli.text.Shape;

/** Finds the separator and the header in a file's first lines. */
final class Sniffer {
  // In order of preference: decimal commas make as many numbers when they are split as when not.
  private static final String SEPARATORS = "\t;,|";
  private static final int MOST_BLOCKS = 4;
  private static final int MOST_LINES = 200;
  private static final int SCORED_RECORDS = 8;
  private static final int SCORED_CHARACTERS = 500;

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

  private final InputFile file;
  private final ReadOptions options;
  private final List<String> lines = new ArrayList<>();

  /**
   * Where the table starts.
   *
   * @param padded whether a space follows each separator
   * @param dataLine the line after the header's last, or the first of the data if there is none
   * @param names a name for each field, which may be empty
   */
  record Head(char separator, boolean padded, long dataLine, List<String> names) {}

  private Sniffer(InputFile file, ReadOptions options) {
    this.file = file;
    this.options = options;
  }

  static Head sniff(InputFile file, ReadOptions options, Job job) {
    return new Sniffer(file, options).head(job);
  }

  private Head head(Job job) {
    int skip = options.skip().orElse(0);
    readLines(skip);
    char separator = options.separator().orElseGet(this::separator);
    List<Outline> outlines = outlines(separator, skip);
    if (options.separator().isEmpty() && separator == ',' && mayBeOneColumn(outlines)) {
      if (options.decimal().orElse(Decimal.POINT) != Decimal.COMMA) {
        throw new InputException(
            file.name()
                + " has one name above rows of two numbers. Give --decimal comma if it is"
                + " one column with decimal commas, or --separator , if the rows start with their names.");
      }
      separator = ';';
      outlines = outlines(separator, skip);
    }
    int width = width(outlines);
    int first = options.skip().isPresent() ? 0 : firstOfTable(outlines, width);
    Outline top = outlines.get(first);
    if (first > 0) {
      job.warn(
          "The table in "
              + file.name()
              + " starts on line "
              + top.line()
              + ". What is above was"
              + " taken for a title; --skip overrules that.");
    }
    if (options.header() == ReadOptions.Header.NONE) {
      return new Head(
          separator,
          false,
          top.line(),
          IntStream.rangeClosed(1, width).mapToObj(j -> "V" + j).toList());
    }
    long dataLine =
        first + 1 < outlines.size() ? outlines.get(first + 1).line() : skip + lines.size() + 1L;
    String header =
        String.join(
            "\n", lines.subList((int) (top.line() - skip - 1), (int) (dataLine - skip - 1)));
    List<String> cells = Records.split(header, separator).get(0);
    boolean padded =
        cells.size() > 1 && cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "));
    List<String> names = new ArrayList<>();
    // R's write.table leaves out the header's cell above the row names, which are no fractions.
    if (top.fields() == width - 1
        && first + 1 < outlines.size()
        && !outlines.get(first + 1).startsWithFraction()) {
      job.note(
          "The header of "
              + file.name()
              + " is one cell short, so the first column was taken for row names.");
      names.add("");
    }
    cells.stream()
        .limit(Math.max(top.reach(), width))
        .forEach(cell -> names.add(Formulas.unguard(cell.strip())));
    return new Head(separator, padded, dataLine, names);
  }

  private void readLines(int skip) {
    try (Blocks blocks = new Blocks(file, options.encoding(), Blocks.UNKNOWN, skip)) {
      int filled = 0;
      for (int count = 0; count < MOST_BLOCKS && filled < MOST_LINES; count++) {
        String text = blocks.next().map(Blocks.Block::text).orElse("");
        if (text.indexOf('\0') >= 0) {
          throw new InputException(
              file.name()
                  + " is not a text table. Save it as CSV in UTF-8, or give its --encoding.");
        }
        for (var rest = text.lines().iterator(); rest.hasNext() && filled < MOST_LINES; ) {
          String line = rest.next();
          lines.add(line);
          filled += line.isBlank() ? 0 : 1;
        }
      }
    }
  }

  private List<Outline> outlines(char separator, int skip) {
    List<Outline> outlines = Outline.of(String.join("\n", lines), skip + 1L, separator);
    if (outlines.isEmpty()) {
      throw new InputException(
          file.name()
              + (skip == 0 ? " is empty" : " has nothing after the lines that --skip leaves out")
              + ". It needs a header and rows.");
    }
    return outlines;
  }

  /** The separator under which the last records hold the most numbers. */
  private char separator() {
    List<String> sample = lastRecords().stream().map(Sniffer::withoutQuotedText).toList();
    // These seldom stand beside numbers by chance. Commas do, as decimal marks and in lists.
    for (char rare : new char[] {'\t', ';'}) {
      long split =
          sample.stream()
              .filter(record -> record.indexOf(rare) >= 0 && numbers(List.of(record), rare) > 0)
              .count();
      if (2 * split > sample.size()) {
        return rare;
      }
    }
    char best = ',';
    int most = 0;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      int numbers = numbers(sample, SEPARATORS.charAt(i));
      if (numbers > most) {
        best = SEPARATORS.charAt(i);
        most = numbers;
      }
    }
    return 2 * most < sample.size() && numbers(sample, ' ') > most ? ' ' : best;
  }

  /** The starts of the last records. A line break inside quotes ends none. */
  private List<String> lastRecords() {
    List<String> records = new ArrayList<>();
    boolean quoted = false;
    for (String line : lines) {
      String start = line.substring(0, Math.min(line.length(), SCORED_CHARACTERS));
      if (quoted) {
        records.set(records.size() - 1, records.get(records.size() - 1) + start);
      } else if (!start.isBlank()) {
        records.add(start);
      }
      for (int quote = line.indexOf('"'); quote >= 0; quote = line.indexOf('"', quote + 1)) {
        quoted = !quoted;
      }
    }
    return records.subList(Math.max(0, records.size() - SCORED_RECORDS), records.size());
  }

  private static String withoutQuotedText(String record) {
    return QUOTED
        .matcher(record)
        .replaceAll(cell -> Shape.of(cell.group(1)) == Shape.TEXT ? "text" : "$0");
  }

  private static int numbers(List<String> sample, char separator) {
    int numbers = 0;
    for (String line : sample) {
      for (Outline outline : Outline.of(line, 1, separator)) {
        numbers += outline.numbers();
      }
    }
    return numbers;
  }

  /** Whether a header without a comma stands over rows that all read as one number. */
  private boolean mayBeOneColumn(List<Outline> outlines) {
    return outlines.get(0).fields() == 1
        && width(outlines) == 2
        && lines.stream()
            .filter(line -> !line.isBlank())
            .skip(1)
            .allMatch(line -> Shape.of(line) != Shape.TEXT);
  }

  /** The width of the table, judged by the records that have the commonest number of cells. */
  private static int width(List<Outline> outlines) {
    Map<Integer, Integer> counts = new HashMap<>();
    int commonest = 0;
    int most = 0;
    for (Outline outline : outlines) {
      int count =
          counts.merge(
              outline.fields(),
              outline.numbers() > 0 ? MOST_LINES * outline.numbers() : 1,
              Integer::sum);
      if (count >= most) {
        commonest = outline.fields();
        most = count;
      }
    }
    int fields = commonest;
    return outlines.stream()
        .filter(outline -> outline.fields() == fields)
        .mapToInt(Outline::reach)
        .max()
        .orElseThrow();
  }

  /** The first record that spans the table, or the one before if that is the header of data. */
  private int firstOfTable(List<Outline> outlines, int width) {
    int first = 0;
    while (first + 1 < outlines.size()
        && (outlines.get(first).reach() != width
            || (outlines.get(first).comment() && outlines.get(first + 1).numbers() == 0))) {
      first++;
    }
    if (first == 0
        || outlines.get(first).numbers() == 0
        || options.header() == ReadOptions.Header.NONE) {
      return first;
    }
    // Rows of numbers are never a title, even if they are too short or end in blank cells.
    int before = first - 1;
    while (before > 0
        && outlines.get(before).numbers() > 0
        && 2 * outlines.get(before).fields() > width) {
      before--;
    }
    return 2 * outlines.get(before).reach() >= width && outlines.get(before).numbers() == 0
        ? before
        : first;
  }
}
