package org.isotrope.knime.parameters;

import org.isotrope.operation.Setting;

/** A setting's default, as the type of its dialog field. */
public final class Defaults {
  private Defaults() {}

  public static String text(Setting<?> setting) {
    return setting.defaultText().orElse("");
  }

  public static double number(Setting<?> setting) {
    return Double.parseDouble(text(setting));
  }

  public static int integer(Setting<Integer> setting) {
    return Integer.parseInt(text(setting));
  }
}
