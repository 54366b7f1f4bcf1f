package org.isotrope.report;

/**
 * A titled part of a page.
 *
 * @param <F> the kind of figure, so that calls chain in any order
 */
public abstract sealed class Figure<F extends Figure<F>>
    permits Bars, HeatMap, Listing, Manhattan, Plot, Scalars {
  private final String title;
  private String caption = "";
  private boolean wide;

  Figure(String title) {
    this.title = title;
  }

  /** Sets a sentence or two on how to read the figure. */
  public F caption(String text) {
    caption = text;
    return self();
  }

  /** Gives the figure a row of its own. */
  public F wide() {
    wide = true;
    return self();
  }

  abstract F self();

  abstract boolean isEmpty();

  /** Writes the content, and returns a sentence on what it left out, or an empty string. */
  abstract String writeBody(Html page);

  final void write(Html page) {
    page.markup(wide ? "<section class=\"wide\">" : "<section>").element("h2", title);
    String footer =
        isEmpty() ? "There is nothing to show." : (caption + " " + writeBody(page)).strip();
    if (!footer.isEmpty()) {
      page.element("p", footer);
    }
    page.markup("</section>\n");
  }
}
