package org.isotrope.knime.port;

import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** A port's view of plain text. */
final class TextView {
  private TextView() {}

  static JComponent[] of(String title, String text) {
    JTextArea area = new JTextArea(text);
    area.setEditable(false);
    JScrollPane pane = new JScrollPane(area);
    pane.setName(title);
    return new JComponent[] {pane};
  }
}
