package org.isotrope.operation;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;
import org.jspecify.annotations.Nullable;

/**
 * One option of an operation: its key, words, default and check. The command line is built from
 * these, and a node's dialog field has the same key. Keys are stored in workflows and never change.
 */
public final class Setting<T> {
  /** The kind of value, from which a host picks its widget or option syntax. */
  public enum Kind {
    FLAG,
    CHOICE,
    INTEGER,
    NUMBER,
    TEXT,
    COLUMN,
    NAMES,
    FILE
  }

  private final String key;
  private final String title;
  private final String help;
  private final Kind kind;
  private final List<String> choices;
  private final Function<List<String>, T> parser;
  private final @Nullable String defaultText;

  private Setting(
      String key,
      String title,
      String help,
      Kind kind,
      List<String> choices,
      Function<List<String>, T> parser,
      @Nullable String defaultText) {
    this.key = key;
    this.title = title;
    this.help = help;
    this.kind = kind;
    this.choices = choices;
    this.parser = parser;
    this.defaultText = defaultText;
  }

  private static <T> Setting<T> single(
      String key,
      String title,
      String help,
      Kind kind,
      List<String> choices,
      String expected,
      Function<String, Optional<T>> parser) {
    return new Setting<>(
        key,
        title,
        help,
        kind,
        choices,
        texts -> {
          String text = String.join(",", texts);
          return parser
              .apply(text)
              .orElseThrow(
                  () ->
                      new InputException(
                          "{" + key + "} must be " + expected + ", not \"" + text + "\"."));
        },
        null);
  }

  /** A switch that is off by default. */
  public static Setting<Boolean> flag(String key, String title, String help) {
    return single(
            key,
            title,
            help,
            Kind.FLAG,
            List.of(),
            "true or false",
            text ->
                Optional.of(text.equalsIgnoreCase("true"))
                    .filter(on -> on || text.equalsIgnoreCase("false")))
        .orElse("false");
  }

  public static <E extends Enum<E>> Setting<E> choice(
      String key, String title, String help, E preset) {
    Class<E> type = preset.getDeclaringClass();
    List<String> labels = Words.labels(type);
    return single(
            key,
            title,
            help,
            Kind.CHOICE,
            labels,
            "one of " + String.join(", ", labels),
            text -> Words.choice(type, text.strip()))
        .orElse(Words.label(preset));
  }

  public static Setting<Integer> integer(
      String key, String title, String help, int least, int most) {
    String expected =
        "a whole number "
            + (most == Integer.MAX_VALUE
                ? "of at least " + least
                : "from " + least + " to " + most);
    return single(
        key,
        title,
        help,
        Kind.INTEGER,
        List.of(),
        expected,
        text -> parseInteger(text).filter(value -> value >= least && value <= most));
  }

  /** A finite number that passes {@code valid}, which {@code expected} puts in words. */
  public static Setting<Double> number(
      String key, String title, String help, String expected, DoublePredicate valid) {
    return single(
        key,
        title,
        help,
        Kind.NUMBER,
        List.of(),
        expected,
        text -> parseNumber(text).filter(valid::test));
  }

  /** Text with its own syntax. The parser gives nothing for text that is not {@code expected}. */
  public static <T> Setting<T> text(
      String key,
      String title,
      String help,
      String expected,
      Function<String, Optional<T>> parser) {
    return single(
        key, title, help, Kind.TEXT, List.of(), expected, text -> parser.apply(text.strip()));
  }

  public static Setting<String> column(String key, String title, String help) {
    return single(key, title, help, Kind.COLUMN, List.of(), "a column's name", Optional::of);
  }

  public static Setting<List<String>> names(String key, String title, String help) {
    return new Setting<>(key, title, help, Kind.NAMES, List.of(), List::copyOf, null);
  }

  /** A file that the operation reads. A host makes a relative path absolute if it has a base. */
  public static Setting<Path> file(String key, String title, String help) {
    return single(
        key,
        title,
        help,
        Kind.FILE,
        List.of(),
        "a file's path",
        text -> {
          try {
            return Optional.of(Path.of(text));
          } catch (InvalidPathException e) {
            return Optional.empty();
          }
        });
  }

  /** The same setting with a default, written as a user would. */
  public Setting<T> orElse(String text) {
    return new Setting<>(key, title, help, kind, choices, parser, text);
  }

  /** A finite decimal number. The point is the only decimal mark, whatever the locale. */
  public static Optional<Double> parseNumber(String text) {
    try {
      return Optional.of(new BigDecimal(text.strip()).doubleValue()).filter(Double::isFinite);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  public static Optional<Integer> parseInteger(String text) {
    return parseNumber(text).filter(value -> value == value.intValue()).map(Double::intValue);
  }

  public String key() {
    return key;
  }

  public String title() {
    return title;
  }

  public String help() {
    return help;
  }

  public Kind kind() {
    return kind;
  }

  public List<String> choices() {
    return choices;
  }

  public Optional<String> defaultText() {
    return Optional.ofNullable(defaultText);
  }

  T parse(List<String> texts) {
    return parser.apply(texts);
  }

  /** The key in braces, which is how messages name a setting. */
  @Override
  public String toString() {
    return "{" + key + "}";
  }
}
