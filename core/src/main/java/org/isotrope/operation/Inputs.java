package org.isotrope.operation;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.isotrope.base.InputException;
import org.isotrope.model.Model;
import org.isotrope.table.TableSource;

/** The tables, files and model that an operation runs on. */
public record Inputs(Map<Port, TableSource> tables, Map<Port, Path> files, Optional<Model> model) {
  public static final Inputs NONE = new Inputs(Map.of(), Map.of(), Optional.empty());

  public Inputs with(Port port, TableSource table) {
    return new Inputs(plus(tables, port, table), files, model);
  }

  public Inputs with(Port port, Path file) {
    return new Inputs(tables, plus(files, port, file), model);
  }

  public Inputs with(Model fitted) {
    return new Inputs(tables, files, Optional.of(fitted));
  }

  public Optional<TableSource> find(Port port) {
    return Optional.ofNullable(tables.get(port));
  }

  public TableSource table(Port port) {
    return find(port).orElseThrow(() -> absent(port));
  }

  public Optional<Path> file(Port port) {
    return Optional.ofNullable(files.get(port));
  }

  public InputSpecs specs() {
    Map<Port, InputSpecs.Header> headers = new HashMap<>();
    tables.forEach(
        (port, table) -> headers.put(port, new InputSpecs.Header(table.name(), table.columns())));
    return new InputSpecs(headers, model.map(Model::spec));
  }

  static InputException absent(Port port) {
    return new InputException("The input \"" + port.title() + "\" is missing.");
  }

  private static <T> Map<Port, T> plus(Map<Port, T> map, Port port, T value) {
    Map<Port, T> larger = new HashMap<>(map);
    larger.put(port, value);
    return Map.copyOf(larger);
  }
}
