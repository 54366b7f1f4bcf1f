package org.isotrope.cli.text;

import java.nio.CharBuffer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a cell looks like, before the file's decimal mark is known. */
public enum Shape {
  BLANK,
  /** A word for a missing value, such as NA. */
  MISSING,
  /** A number without a decimal mark. */
  WHOLE,
  /** A number whose decimal mark must be the point. */
  POINT,
  COMMA,
  /** A number such as 1.234, where the point may group thousands. */
  POINT_OR_THOUSANDS,
  COMMA_OR_THOUSANDS,
  /** What stands for a number and is none: Inf, 5%, a detection limit, a spreadsheet's error. */
  NEAR_NUMBER,
  TEXT;

  /** The typographic minus sign. */
  static final char MINUS = '\u2212';

  /** What may group thousands under either decimal mark. */
  static final String SPACERS = " '\u2019\u00a0\u202f";

  private static final Set<String> MISSING_WORDS =
      Set.of("NA", "NAN", "N/A", "#N/A", "NULL", "?", ".");
  private static final int LONGEST_MISSING_WORD = 4;
  private static final int LONGEST_DECORATED = 64;
  private static final String SIGN = "[-+" + MINUS + "]?";
  private static final Pattern SPACED = grouped(SPACERS, "");
  private static final Pattern GROUPED_POINT = grouped(SPACERS + ",", "(\\.\\d+)?");
  private static final Pattern GROUPED_COMMA = grouped(SPACERS + ".", "(,\\d+)?");
  private static final String AMOUNT = SIGN + "\\d[\\d.,]*";
  private static final Pattern NEAR =
      Pattern.compile(
          String.join(
              "|",
              SIGN + "((?i)inf|infinity|\u221e)",
              "#[A-Z/0]+[!?]",
              SIGN + "[<>\u2264\u2265\\p{Sc}]\\h?" + AMOUNT,
              AMOUNT + "\\h?[-%\\p{Sc}]",
              "\\(" + AMOUNT + "\\)"));

  public static Shape of(String cell) {
    return of(cell.toCharArray(), 0, cell.length());
  }

  public static Shape of(char[] chars, int start, int end) {
    int from = skipSpace(chars, start, end);
    int to = trimSpace(chars, from, end);
    if (from == to) {
      return BLANK;
    }
    Shape plain = ofPlainNumber(chars, from, to);
    if (plain != TEXT) {
      return plain;
    }
    if (to - from <= LONGEST_MISSING_WORD
        && MISSING_WORDS.contains(new String(chars, from, to - from).toUpperCase(Locale.ROOT))) {
      return MISSING;
    }
    boolean word = Character.isLetter(chars[from]) && Character.toLowerCase(chars[from]) != 'i';
    return word || to - from > LONGEST_DECORATED
        ? TEXT
        : ofDecorated(CharBuffer.wrap(chars, from, to - from));
  }

  public static boolean isBlank(char[] chars, int from, int to) {
    return skipSpace(chars, from, to) == to;
  }

  public boolean isNumber() {
    return this == WHOLE || hasMark();
  }

  public boolean hasMark() {
    return this == POINT
        || this == COMMA
        || this == POINT_OR_THOUSANDS
        || this == COMMA_OR_THOUSANDS;
  }

  static int skipSpace(char[] chars, int from, int to) {
    int i = from;
    while (i < to && isSpace(chars[i])) {
      i++;
    }
    return i;
  }

  static int trimSpace(char[] chars, int from, int to) {
    int i = to;
    while (i > from && isSpace(chars[i - 1])) {
      i--;
    }
    return i;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static Shape ofPlainNumber(char[] chars, int from, int to) {
    int first = isSign(chars[from]) ? from + 1 : from;
    int mark = skipDigits(chars, first, to);
    boolean marked = mark < to && (chars[mark] == '.' || chars[mark] == ',');
    int exponent = marked ? skipDigits(chars, mark + 1, to) : mark;
    if (exponent - first == (marked ? 1 : 0)
        || (exponent < to && !isExponent(chars, exponent, to))) {
      return TEXT;
    }
    if (!marked) {
      return WHOLE;
    }
    boolean thousands =
        to - mark == 4
            && exponent == to
            && mark > first
            && mark - first <= 3
            && chars[first] != '0';
    if (chars[mark] == '.') {
      return thousands ? POINT_OR_THOUSANDS : POINT;
    }
    return thousands ? COMMA_OR_THOUSANDS : COMMA;
  }

  private static Shape ofDecorated(CharSequence cell) {
    if (SPACED.matcher(cell).matches()) {
      return WHOLE;
    }
    if (GROUPED_POINT.matcher(cell).matches()) {
      return POINT;
    }
    if (GROUPED_COMMA.matcher(cell).matches()) {
      return COMMA;
    }
    return NEAR.matcher(cell).matches() ? NEAR_NUMBER : TEXT;
  }

  private static boolean isExponent(char[] chars, int from, int to) {
    int first = from + 1 < to && isSign(chars[from + 1]) ? from + 2 : from + 1;
    return (chars[from] == 'e' || chars[from] == 'E')
        && first < to
        && skipDigits(chars, first, to) == to;
  }

  private static int skipDigits(char[] chars, int from, int to) {
    int i = from;
    while (i < to && isDigit(chars[i])) {
      i++;
    }
    return i;
  }

  private static boolean isSign(char c) {
    return c == '-' || c == '+' || c == MINUS;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\u00a0';
  }

  private static Pattern grouped(String marks, String fraction) {
    return Pattern.compile(SIGN + "[1-9]\\d{0,2}([" + marks + "])\\d{3}(\\1\\d{3})*" + fraction);
  }
}
