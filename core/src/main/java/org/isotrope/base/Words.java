package org.isotrope.base;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How messages and settings spell things. */
public final class Words {
  private static final int LISTED = 8;

  private Words() {}

  /** A choice as users write it: {@code ZCA_COR} is {@code zca-cor}. */
  public static String label(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The choice with this label, in any letter case. */
  public static <E extends Enum<E>> Optional<E> choice(Class<E> type, String label) {
    for (E choice : type.getEnumConstants()) {
      if (label(choice).equalsIgnoreCase(label) || choice.name().equalsIgnoreCase(label)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }

  public static <E extends Enum<E>> List<String> labels(Class<E> type) {
    List<String> labels = new ArrayList<>();
    for (E choice : type.getEnumConstants()) {
      labels.add(label(choice));
    }
    return List.copyOf(labels);
  }

  /** The first few names in quotes, and how many more there are. */
  public static String some(List<String> names) {
    String first =
        "\"" + String.join("\", \"", names.subList(0, Math.min(LISTED, names.size()))) + "\"";
    return names.size() > LISTED ? first + " and " + (names.size() - LISTED) + " more" : first;
  }

  /** A count with its noun, such as "1 row" or "2 rows". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
