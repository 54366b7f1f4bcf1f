package org.isotrope.cli.read;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;
import org.isotrope.cli.text.NumberParser;

/** Keeps the first row of a file without a header from being lost as one. */
final class HeaderCheck {
  // So many values are not in order by chance.
  private static final int SELDOM_ORDERED = 10;

  private HeaderCheck() {}

  /** Numbers pass as names if they count the columns, or are like wavelengths or gene ids. */
  static void requireNames(Layout layout, Survey survey) {
    List<String> names = layout.head().names();
    NumberParser parser = layout.numberParser();
    List<Double> values = new ArrayList<>();
    List<Double> firstRow = new ArrayList<>();

    int likeData = 0;
    for (int j = 0; j < layout.places().length; j++) {
      int field = layout.places()[j];
      if (layout.columns().get(j).type().isText()) {
        continue;
      }
      double value = parse(parser, names.get(field));
      if (Double.isInfinite(value)) {
        return;
      }
      values.add(value);
      DoubleSummaryStatistics cells =
          survey.sample(field).stream()
              .mapToDouble(cell -> parse(parser, cell))
              .summaryStatistics();
      if (cells.getCount() > 0) {
        double range = cells.getMax() - cells.getMin();
        firstRow.add(parse(parser, survey.sample(field).get(0)));
        likeData += value >= cells.getMin() - range && value <= cells.getMax() + range ? 1 : 0;
      }
    }
    boolean ordered = isOrdered(values);
    int sampled = firstRow.size();
    boolean whole = values.stream().allMatch(value -> value == Math.rint(value));
    if (sampled == 0
        || (ordered && steps(values, step -> step == values.get(1) - values.get(0)))
        || (ordered && sampled >= SELDOM_ORDERED && !isOrdered(firstRow))
        || (2 * likeData < sampled && (ordered || whole))) {
      return;
    }
    throw new InputException(
        "The header of "
            + layout.file().name()
            + " looks like a row of data: "
            + Words.some(names)
            + ". Give --header none if the file has no header, or --header names if these are names.");
  }

  private static boolean isOrdered(List<Double> values) {
    return values.size() > 2
        && (steps(values, step -> step > 0) || steps(values, step -> step < 0));
  }

  private static boolean steps(List<Double> values, DoublePredicate test) {
    return IntStream.range(1, values.size())
        .allMatch(i -> test.test(values.get(i) - values.get(i - 1)));
  }

  private static double parse(NumberParser parser, String cell) {
    return parser.parse(cell.toCharArray(), 0, cell.length());
  }
}
