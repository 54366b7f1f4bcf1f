package org.isotrope.cli.read;

import org.isotrope.cli.text.Shape;

/** Counts the kinds of cell in each field, which tells numeric columns from labels. */
final class Tally {
  private static final int ENOUGH_ALIKE = 16;
  private static final int ENOUGH_MIXED = 1000;

  private final long[] numbers;
  private final long[] fractions;
  private final long[] texts;
  private final boolean[] hasMissingWord;

  Tally(int fields) {
    numbers = new long[fields];
    fractions = new long[fields];
    texts = new long[fields];
    hasMissingWord = new boolean[fields];
  }

  void add(int field, Shape shape) {
    if (shape == Shape.TEXT) {
      texts[field]++;
    } else if (shape == Shape.MISSING) {
      hasMissingWord[field] = true;
    } else if (shape != Shape.BLANK) {
      numbers[field]++;
      fractions[field] += shape.hasMark() ? 1 : 0;
    }
  }

  void add(Tally other) {
    for (int field = 0; field < numbers.length; field++) {
      numbers[field] += other.numbers[field];
      fractions[field] += other.fractions[field];
      texts[field] += other.texts[field];
      hasMissingWord[field] |= other.hasMissingWord[field];
    }
  }

  long numbers(int field) {
    return numbers[field];
  }

  long values(int field) {
    return numbers[field] + texts[field];
  }

  boolean isBlank(int field) {
    return values(field) == 0 && !hasMissingWord[field];
  }

  /** Half of the values are numbers, or a tenth are fractions, which labels seldom are. */
  boolean isNumeric(int field) {
    return 2 * numbers[field] >= values(field) || 10 * fractions[field] >= values(field);
  }

  /** Whether enough of the field has been seen to judge it. */
  boolean isSettled(int field) {
    return values(field)
        >= (numbers[field] == 0 || texts[field] == 0 ? ENOUGH_ALIKE : ENOUGH_MIXED);
  }
}
