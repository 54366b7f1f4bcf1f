package org.isotrope.report;

/** The colours of a series. They stay apart for colour-blind readers. */
public enum Tone {
  BLUE,
  ORANGE,
  GREEN,
  PURPLE,
  RED,
  GREY;

  static Tone ofSeries(int index) {
    return values()[index % values().length];
  }
}
