package org.isotrope.operation.whiten;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;
import org.isotrope.operation.data.DataSettings;

/** Pairs the columns of complex data. */
final class ComplexColumns {
  private static final String REAL = "_re";
  private static final String IMAGINARY = "_im";

  private ComplexColumns() {}

  /**
   * The names in the order re, im, re, im: by their endings if any has one, or else as they come.
   */
  static List<String> paired(List<String> names, String table) {
    if (names.stream().noneMatch(name -> endsIn(name, REAL) || endsIn(name, IMAGINARY))) {
      if (names.size() % 2 != 0) {
        throw new InputException(
            table
                + " has "
                + Words.count(names.size(), "numeric column")
                + ", and complex data comes in pairs. Leave out the odd one with "
                + DataSettings.EXCLUDE
                + ".");
      }
      return names;
    }
    Map<String, String> imaginary = new HashMap<>();
    names.stream()
        .filter(name -> endsIn(name, IMAGINARY))
        .forEach(name -> imaginary.put(stem(name), name));
    Set<String> paired = new LinkedHashSet<>();
    for (String name : names) {
      String partner = endsIn(name, REAL) ? imaginary.remove(stem(name)) : null;
      if (partner != null) {
        paired.addAll(List.of(name, partner));
      }
    }
    List<String> single = names.stream().filter(name -> !paired.contains(name)).toList();
    if (!single.isEmpty()) {
      throw new InputException(
          "In "
              + table
              + ", column "
              + Words.some(single)
              + " is not one of a pair named like x_re and x_im. Rename it, or leave it out with "
              + DataSettings.EXCLUDE
              + ".");
    }
    return List.copyOf(paired);
  }

  /** The columns that hold the variables with these names. */
  static List<String> columnsOf(List<String> variables, int parts) {
    return parts == 1
        ? variables
        : variables.stream().flatMap(name -> Stream.of(name + REAL, name + IMAGINARY)).toList();
  }

  /** A name for each variable in these columns. */
  static List<String> variablesIn(List<String> columns, int parts) {
    return parts == 1
        ? columns
        : IntStream.range(0, columns.size() / 2)
            .mapToObj(j -> columns.get(2 * j))
            .map(name -> endsIn(name, REAL) ? stem(name) : name)
            .toList();
  }

  private static boolean endsIn(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }

  private static String stem(String name) {
    return name.substring(0, name.length() - REAL.length());
  }
}
