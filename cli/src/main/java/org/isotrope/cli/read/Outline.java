package org.isotrope.cli.read;

import java.util.ArrayList;
import java.util.List;
import org.isotrope.cli.text.Shape;

/**
 * The rough form of a record, from which a file's separator and header are found.
 *
 * @param line the line that it starts on
 * @param reach the number of cells up to the last that is not blank
 * @param numbers how many of its first cells are numbers or missing values
 * @param comment whether it starts with #
 */
record Outline(
    long line, int fields, int reach, int numbers, boolean comment, boolean startsWithFraction) {
  private static final int EXAMINED = 100;

  /** The outlines of the records that are not blank. */
  static List<Outline> of(String text, long firstLine, char separator) {
    List<Outline> outlines = new ArrayList<>();
    new Records() {
      private int reach;
      private int numbers;
      private boolean comment;
      private boolean fraction;

      @Override
      void cell(int field, char[] chars, int from, int to) {
        if (field == 0) {
          comment = from < to && chars[from] == '#';
          fraction = Shape.of(chars, from, to).hasMark();
        }
        if (!Shape.isBlank(chars, from, to)) {
          reach = field + 1;
          numbers += field < EXAMINED && Shape.of(chars, from, to) != Shape.TEXT ? 1 : 0;
        }
      }

      @Override
      void end(int fields, long line) {
        if (reach > 0) {
          outlines.add(new Outline(line, fields, reach, numbers, comment, fraction));
        }
        reach = 0;
        numbers = 0;
      }
    }.parse(text, firstLine, separator);
    return outlines;
  }
}
