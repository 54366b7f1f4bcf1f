package org.isotrope.report;

import java.util.ArrayList;
import java.util.List;

/** A plain table. Only its first rows are kept, so add the most telling first. */
public final class Listing extends Figure<Listing> {
  public static final int MOST_ROWS = 200;

  private final List<String> headings;
  private final List<List<Object>> rows = new ArrayList<>();
  private long added;

  public Listing(String title, String... headings) {
    super(title);
    this.headings = List.of(headings);
  }

  /** Adds a row of texts, numbers and booleans. NaN is an empty cell. */
  public Listing row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException("A row needs " + headings.size() + " cells.");
    }
    if (added++ < MOST_ROWS) {
      rows.add(List.of(cells));
    }
    return this;
  }

  @Override
  Listing self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return rows.isEmpty();
  }

  @Override
  String writeBody(Html page) {
    page.markup("<div class=\"listing\"><table>");
    writeRow(page, "th", headings);
    rows.forEach(row -> writeRow(page, "td", row));
    page.markup("</table></div>");
    return added > MOST_ROWS
        ? "The first " + MOST_ROWS + " of " + Digits.shown(added) + " rows are shown."
        : "";
  }

  private void writeRow(Html page, String tag, List<?> cells) {
    page.markup("<tr>");
    for (int column = 0; column < cells.size(); column++) {
      boolean numeric = rows.get(0).get(column) instanceof Number;
      page.markup("<" + tag + (numeric ? " class=\"number\">" : ">"))
          .text(Digits.shown(cells.get(column)))
          .markup("</" + tag + ">");
    }
    page.markup("</tr>\n");
  }
}
