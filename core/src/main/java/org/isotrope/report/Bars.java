package org.isotrope.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Level bars, one group for each category from the top down. Only the first are drawn. */
public final class Bars extends Figure<Bars> {
  public static final int MOST_CATEGORIES = 30;

  private final String valueName;
  private final List<String> categories;
  private final List<Map<String, ?>> series = new ArrayList<>();

  public Bars(String title, String valueName, List<String> categories) {
    super(title);
    this.valueName = valueName;
    this.categories = categories;
  }

  /** Adds a bar to each category. NaN leaves a gap. */
  public Bars add(String name, double[] values) {
    if (values.length != categories.size()) {
      throw new IllegalArgumentException("Bars need a value for each category.");
    }
    series.add(
        Map.of(
            "name", name,
            "tone", Tone.ofSeries(series.size()),
            "values", Arrays.copyOf(values, shown())));
    return this;
  }

  @Override
  Bars self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return categories.isEmpty() || series.isEmpty();
  }

  @Override
  String writeBody(Html page) {
    page.chart(
        Map.of(
            "kind",
            "bars",
            "x",
            Axis.linear(valueName).describe(),
            "categories",
            categories.subList(0, shown()),
            "series",
            series));
    return shown() < categories.size()
        ? "The first " + shown() + " of " + Digits.shown(categories.size()) + " are shown."
        : "";
  }

  private int shown() {
    return Math.min(MOST_CATEGORIES, categories.size());
  }
}
