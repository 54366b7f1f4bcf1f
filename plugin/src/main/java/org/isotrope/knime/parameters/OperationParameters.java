package org.isotrope.knime.parameters;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Monitor;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Port;
import org.isotrope.operation.Setting;
import org.isotrope.operation.Settings;
import org.isotrope.operation.data.DataSettings;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.widget.OptionalWidget;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;

/**
 * A node's dialog. A field's stored key is that of a setting, or of a port: a checkbox asks for an
 * optional output, and a path gives an input as a file. The operation checks every value.
 */
public abstract class OperationParameters implements NodeParameters {
  @Widget(
      title = "Limit the threads",
      description =
          "The most threads that the node uses. By default it uses every processor. The result is the same.")
  @Layout(Sections.Performance.class)
  @OptionalWidget(defaultProvider = OneThread.class)
  Optional<Integer> threads = Optional.empty();

  protected abstract Operation operation();

  /** Guards saved settings and flow variables, which no widget has checked. */
  @Override
  public final void validate() throws InvalidSettingsException {
    try {
      scalarSettings(new DialogFields(this));
      toJob(new Monitor() {});
    } catch (InputException e) {
      throw new InvalidSettingsException(spell(e), e);
    }
  }

  /** The settings for these inputs, with relative paths starting at the workflow's folder. */
  public final Settings toSettings(@Nullable PortObjectSpec[] inputs, Supplier<Path> workflow) {
    DialogFields fields = new DialogFields(this, inputs);
    requireFiles(fields);
    Settings settings = scalarSettings(fields);
    for (Setting<?> setting : operation().settings()) {
      Object value = fields.value(setting.key()).orElse(null);
      if (value instanceof ColumnFilter filter && inputs[0] instanceof DataTableSpec table) {
        settings = withColumns(settings, setting, filter, table);
      } else if (value != null && setting.kind() == Setting.Kind.FILE) {
        settings = settings.with(setting.key(), resolve(setting.key(), value, workflow).toString());
      }
    }
    return settings;
  }

  /** Adds the file of each input that may be one, unless a table is connected in its place. */
  public final Inputs addFiles(Inputs connected, Supplier<Path> workflow) {
    Inputs inputs = connected;
    for (Port port : operation().description().inputs()) {
      Optional<?> path = new DialogFields(this).value(port.key());
      if (path.isPresent() && connected.find(port).isEmpty()) {
        inputs = inputs.with(port, resolve(port.key(), path.get(), workflow));
      }
    }
    return inputs;
  }

  public final Job toJob(Monitor monitor) {
    Job job = Job.of(monitor);
    return threads.map(job::withThreads).orElse(job);
  }

  public final boolean wants(Port output) {
    return output.kind() != Port.Kind.OPTIONAL_TABLE
        || new DialogFields(this).value(output.key()).equals(Optional.of(true));
  }

  public final String spell(InputException refusal) {
    return spell(String.valueOf(refusal.getMessage()));
  }

  /** Names each setting in one of the core's messages by its label in this dialog. */
  public final String spell(String message) {
    // A message may start with the name of an input, which is in lower case.
    String spelled = message.replaceAll("(?m)^the ", "The ");
    for (Map.Entry<String, DialogFields.Entry> field :
        new DialogFields(this).entries().entrySet()) {
      String title = field.getValue().widget().title();
      spelled = spelled.replace("{" + field.getKey() + "}", "\"" + title + "\"");
    }
    // The column filter both includes and excludes.
    return spelled.replace(
        DataSettings.EXCLUDE.toString(), "\"" + DataSettings.COLUMNS.title() + "\"");
  }

  private void requireFiles(DialogFields fields) {
    List<Port> inputs = operation().description().inputs();
    for (int i = 0; i < inputs.size(); i++) {
      Port port = inputs.get(i);
      if (port.kind() == Port.Kind.TABLE_OR_FILE
          && !fields.isConnected(i)
          && fields.value(port.key()).isEmpty()) {
        throw new InputException("Enter a path as {" + port.key() + "}, or connect a table.");
      }
    }
  }

  private Settings scalarSettings(DialogFields fields) {
    Settings settings = Settings.of(operation());
    for (Setting<?> setting : operation().settings()) {
      Object value = fields.value(setting.key()).orElse(null);
      if (value != null && !(value instanceof ColumnFilter)) {
        settings = settings.with(setting.key(), value.toString());
      }
    }
    return settings;
  }

  // A chosen column that has gone stays in the list, so that the operation names it.
  private static Settings withColumns(
      Settings settings, Setting<?> setting, ColumnFilter filter, DataTableSpec table) {
    List<DataColumnSpec> numeric = NumericColumns.of(table);
    String[] chosen = filter.filter(numeric);
    String[] gone = filter.getMissingSelected(numeric);
    return chosen.length == numeric.size() && gone.length == 0
        ? settings
        : settings.with(setting.key(), Stream.concat(Stream.of(chosen), Stream.of(gone)).toList());
  }

  private static Path resolve(String key, Object path, Supplier<Path> workflow) {
    try {
      return workflow.get().resolve(path.toString().strip());
    } catch (InvalidPathException e) {
      throw new InputException("{" + key + "} must be a file's path, not \"" + path + "\".", e);
    }
  }

  static final class OneThread extends Suggestion<Integer> {
    OneThread() {
      super(1);
    }
  }
}
