package org.isotrope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isotrope.base.Words;

/** Lines and points on two axes. Later series are drawn over earlier ones. */
public final class Plot extends Figure<Plot> {
  private final Axis across;
  private final Axis up;
  private final List<Series> series = new ArrayList<>();
  private final List<Map<String, ?>> marks = new ArrayList<>();

  public Plot(String title, Axis across, Axis up) {
    super(title);
    this.across = across;
    this.up = up;
  }

  public Plot add(Series more) {
    series.add(more);
    return this;
  }

  /** Marks a value of x with an upright dashed line. */
  public Plot markX(double x, String label) {
    return mark("x", across.place(x), x, label);
  }

  /** Marks a value of y, such as a cut-off, with a level dashed line. */
  public Plot markY(double y, String label) {
    return mark("y", up.place(y), y, label);
  }

  /** Draws y = x, and gives both axes the same range. */
  public Plot markDiagonal() {
    return mark("diagonal", 0, 0, "y = x");
  }

  private Plot mark(String kind, double place, double value, String label) {
    if (Double.isFinite(place)) {
      marks.add(Map.of("kind", kind, "value", value, "label", label));
    }
    return this;
  }

  @Override
  Plot self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return series.stream().allMatch(Series::isEmpty);
  }

  @Override
  String writeBody(Html page) {
    List<Series.Drawn> drawn =
        IntStream.range(0, series.size())
            .mapToObj(i -> series.get(i).draw(across, up, Tone.ofSeries(i)))
            .toList();
    page.chart(
        Map.of(
            "kind", "plot",
            "x", across.describe(),
            "y", up.describe(),
            "marks", marks,
            "series",
                drawn.stream()
                    .filter(one -> one.kept() > 0)
                    .map(Series.Drawn::description)
                    .toList()));
    long offAxes = drawn.stream().mapToLong(Series.Drawn::offAxes).sum();
    String thinned =
        thinningNote(
            drawn.stream().mapToLong(Series.Drawn::kept).sum(),
            drawn.stream().mapToLong(Series.Drawn::placed).sum());
    return offAxes == 0
        ? thinned
        : "The axes have no place for " + Words.count(offAxes, "point") + ". " + thinned;
  }

  static String thinningNote(long kept, long all) {
    return kept == all
        ? ""
        : "Crowded parts are thinned: "
            + Digits.shown(kept)
            + " of "
            + Digits.shown(all)
            + " points are drawn.";
  }
}
