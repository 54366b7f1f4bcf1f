package org.isotrope.report;

import java.util.Map;

/** An axis of a plot. It spans its data, unless an end is fixed. */
public final class Axis {
  private enum Scale {
    LINEAR,
    LOG,
    COUNT
  }

  private final String name;
  private final Scale scale;
  private final double from;
  private final double to;

  private Axis(String name, Scale scale, double from, double to) {
    this.name = name;
    this.scale = scale;
    this.from = from;
    this.to = to;
  }

  public static Axis linear(String name) {
    return new Axis(name, Scale.LINEAR, Double.NaN, Double.NaN);
  }

  /** A logarithmic axis. Values at or below zero are left out, and the caption counts them. */
  public static Axis log(String name) {
    return new Axis(name, Scale.LOG, Double.NaN, Double.NaN);
  }

  /** An axis of whole numbers, such as rows or components. */
  public static Axis count(String name) {
    return new Axis(name, Scale.COUNT, Double.NaN, Double.NaN);
  }

  public Axis from(double start) {
    return new Axis(name, scale, start, to);
  }

  public Axis to(double end) {
    return new Axis(name, scale, from, end);
  }

  /** Where a value lies along the axis; not finite if it has no place there. */
  double place(double value) {
    return scale == Scale.LOG ? Math.log10(value) : value;
  }

  Map<String, ?> describe() {
    return Map.of("name", name, "scale", scale, "from", from, "to", to);
  }
}
