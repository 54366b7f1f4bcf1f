package org.isotrope.knime.node;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.isotrope.knime.parameters.OperationParameters;
import org.isotrope.operation.Description;
import org.isotrope.operation.Operation;
import org.knime.node.DefaultNode;

/** Makes a KNIME node of an operation. */
public final class OperationNode {
  private OperationNode() {}

  /**
   * The node with its ports, dialog and help. Its icon and help are resources beside the factory.
   *
   * @param parameters the dialog's fields
   * @param view what the report shows
   */
  public static DefaultNode create(
      Operation operation, Class<? extends OperationParameters> parameters, String view) {
    Description description = operation.description();
    NodePorts ports = new NodePorts(description);
    OperationModel model = new OperationModel(operation, ports);
    return DefaultNode.create()
        .name(description.title())
        .icon("icon.png")
        .shortDescription(description.purpose())
        .fullDescription(help(parameters))
        .sinceVersion(5, 8, 0)
        .ports(ports::addTo)
        .model(
            builder ->
                builder
                    .parametersClass(parameters)
                    .configure(model::configure)
                    .execute(model::execute))
        .addView(builder -> ReportView.create(builder, view));
  }

  /** The help text that lies beside a class. */
  public static String help(Class<?> neighbour) {
    try (InputStream help = Objects.requireNonNull(neighbour.getResourceAsStream("help.html"))) {
      return new String(help.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
