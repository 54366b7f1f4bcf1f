package org.isotrope.operation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isotrope.model.ModelSpec;
import org.isotrope.table.Column;

/** What is known of the inputs before any row is read. An absent table has no entry. */
public record InputSpecs(Map<Port, Header> tables, Optional<ModelSpec> model) {
  /** A table's name and columns. */
  public record Header(String name, List<Column> columns) {}

  public Optional<Header> find(Port port) {
    return Optional.ofNullable(tables.get(port));
  }

  public Header table(Port port) {
    return find(port).orElseThrow(() -> Inputs.absent(port));
  }
}
