package org.isotrope.cli.read;

import java.util.Arrays;
import java.util.List;
import org.isotrope.table.Selection;

/** Where each field of a record goes. A field that is not wanted has {@link #NOWHERE}. */
final class Targets {
  static final int NOWHERE = -1;

  final Layout layout;
  final Selection selection;
  final List<Integer> kept;

  /** For each field, its place among the numbers of a row. */
  final int[] numbers;

  /** For each field, its place in a block's {@link Tally}, if it is a label. */
  final int[] labels;

  /** For each field, whether its text is needed. */
  final boolean[] texts;

  final int labelCount;

  /** The field that names the rows. */
  final int rowName;

  Targets(Layout layout, Selection selection, List<Integer> kept) {
    this.layout = layout;
    this.selection = selection;
    this.kept = kept;
    int[] places = layout.places();
    numbers = nowhere(layout.fields());
    for (int j = 0; j < selection.numbers().size(); j++) {
      numbers[places[selection.numbers().get(j)]] = j;
    }
    labels = nowhere(layout.fields());
    texts = new boolean[layout.fields()];
    int count = 0;
    int first = NOWHERE;
    for (int j = 0; j < places.length; j++) {
      if (layout.columns().get(j).type().isText()) {
        first = count == 0 ? places[j] : first;
        labels[places[j]] = count++;
      }
    }
    labelCount = count;
    rowName = first;
    if (rowName != NOWHERE) {
      texts[rowName] = true;
    }
    selection.texts().forEach(column -> texts[places[column]] = true);
    kept.forEach(column -> texts[places[column]] = true);
  }

  private static int[] nowhere(int length) {
    int[] places = new int[length];
    Arrays.fill(places, NOWHERE);
    return places;
  }
}
