package org.isotrope.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Words;
import org.isotrope.kernel.Matrices;
import org.jspecify.annotations.Nullable;

/** Named texts and matrices: all that a model file holds. Matrices are shared, not copied. */
public final class Fields {
  private final Map<String, List<String>> texts = new LinkedHashMap<>();
  private final Map<String, DMatrixRMaj> matrices = new LinkedHashMap<>();

  public Fields put(String name, List<String> values) {
    texts.put(name, List.copyOf(values));
    return this;
  }

  public Fields put(String name, String value) {
    return put(name, List.of(value));
  }

  public Fields put(String name, Enum<?> choice) {
    return put(name, Words.label(choice));
  }

  public Fields put(String name, DMatrixRMaj matrix) {
    matrices.put(name, matrix);
    return this;
  }

  public Fields put(String name, double[] vector) {
    return put(name, Matrices.column(vector));
  }

  public Fields put(String name, double number) {
    return put(name, new double[] {number});
  }

  /** Adds a part's fields under its name. */
  public Fields put(String name, Fields part) {
    part.texts.forEach((key, value) -> texts.put(name + "/" + key, value));
    part.matrices.forEach((key, value) -> matrices.put(name + "/" + key, value));
    return this;
  }

  public boolean has(String name) {
    return texts.containsKey(name) || matrices.containsKey(name);
  }

  public List<String> texts(String name) {
    return present(name, texts.get(name));
  }

  public String text(String name) {
    return present(name, texts(name).size() == 1 ? texts(name).get(0) : null);
  }

  public <E extends Enum<E>> E choice(String name, Class<E> type) {
    return present(name, Words.choice(type, text(name)).orElse(null));
  }

  public DMatrixRMaj matrix(String name) {
    return present(name, matrices.get(name));
  }

  public double[] vector(String name) {
    return matrix(name).data;
  }

  public double number(String name) {
    return present(name, vector(name).length == 1 ? vector(name) : null)[0];
  }

  public Fields part(String name) {
    Fields part = new Fields();
    copyPart(texts, name + "/", part.texts);
    copyPart(matrices, name + "/", part.matrices);
    return part;
  }

  Map<String, List<String>> allTexts() {
    return Collections.unmodifiableMap(texts);
  }

  Map<String, DMatrixRMaj> allMatrices() {
    return Collections.unmodifiableMap(matrices);
  }

  private static <T> void copyPart(Map<String, T> source, String prefix, Map<String, T> target) {
    source.forEach(
        (key, value) -> {
          if (key.startsWith(prefix)) {
            target.put(key.substring(prefix.length()), value);
          }
        });
  }

  private static <T> T present(String name, @Nullable T value) {
    if (value == null) {
      throw new InputException("The model has no valid \"" + name + "\". Fit and save it again.");
    }
    return value;
  }
}
