package org.isotrope.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.isotrope.cli.text.Shape;

/** Finds the separator of a table from its first lines. */
final class Separators {
  // In order of preference: decimal commas make as many numbers when they are split as when not.
  private static final String SEPARATORS = "\t;,|";
  private static final int SCORED_RECORDS = 8;
  private static final int SCORED_CHARACTERS = 500;

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

  private Separators() {}

  /** The separator under which the last records hold the most numbers. */
  static char find(List<String> lines) {
    List<String> sample = lastRecords(lines).stream().map(Separators::withoutQuotedText).toList();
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
  private static List<String> lastRecords(List<String> lines) {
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
}
