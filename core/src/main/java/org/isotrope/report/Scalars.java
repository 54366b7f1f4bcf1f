package org.isotrope.report;

import java.util.LinkedHashMap;
import java.util.Map;

/** Names and values, in as many columns as fit. */
final class Scalars extends Figure<Scalars> {
  private final Map<String, ?> values;

  Scalars(String title, Map<String, ?> values) {
    super(title);
    this.values = new LinkedHashMap<>(values);
    wide();
  }

  @Override
  Scalars self() {
    return this;
  }

  @Override
  boolean isEmpty() {
    return values.isEmpty();
  }

  @Override
  String writeBody(Html page) {
    page.markup("<dl>");
    values.forEach(
        (name, value) ->
            page.markup("<div>")
                .element("dt", inWords(name))
                .element("dd", Digits.shown(value))
                .markup("</div>"));
    page.markup("</dl>");
    return "";
  }

  private static String inWords(String key) {
    return key.replaceAll("(?<=\\d)_(?=\\d)", ".")
        .replace('_', ' ')
        .replaceAll("(?<=[a-z])2\\b", "²");
  }
}
