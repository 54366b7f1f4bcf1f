package org.isotrope.report;

import java.util.Map;

/** A page being written. Only {@link #markup} takes its argument unescaped. */
final class Html {
  private final StringBuilder out = new StringBuilder();

  Html markup(String trusted) {
    out.append(trusted);
    return this;
  }

  /** Adds the text of an element, never of an attribute. */
  Html text(String text) {
    return markup(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }

  Html element(String tag, String text) {
    return markup("<" + tag + ">").text(text).markup("</" + tag + ">\n");
  }

  /** Adds a chart, which charts.js draws from this description. */
  void chart(Map<String, ?> description) {
    // JSON has "<" only inside strings, where the escape keeps it from ending the element.
    markup("<div class=\"chart\"></div><script type=\"application/json\">")
        .markup(Json.of(description).replace("<", "\\u003c"))
        .markup("</script>\n");
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
