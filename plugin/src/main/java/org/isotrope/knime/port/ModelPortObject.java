package org.isotrope.knime.port;

import java.io.IOException;
import java.util.zip.ZipEntry;
import javax.swing.JComponent;
import org.isotrope.base.Words;
import org.isotrope.model.Model;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectZipInputStream;
import org.knime.core.node.port.PortObjectZipOutputStream;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.PortTypeRegistry;

/** A fitted model on a port. A workflow stores it in the command line's model format. */
public final class ModelPortObject implements PortObject {
  private final Model model;

  public ModelPortObject(Model model) {
    this.model = model;
  }

  public static PortType type() {
    return PortTypeRegistry.getInstance().getPortType(ModelPortObject.class);
  }

  public Model model() {
    return model;
  }

  @Override
  public String getSummary() {
    return model.spec().kind()
        + " model of "
        + Words.count(model.spec().columns().size(), "column");
  }

  @Override
  public ModelPortSpec getSpec() {
    return new ModelPortSpec(model.spec());
  }

  @Override
  public JComponent[] getViews() {
    return TextView.of("Model", model.describe());
  }

  /** Saves and loads the model with its workflow. */
  public static final class Serializer extends PortObjectSerializer<ModelPortObject> {
    @Override
    public void savePortObject(
        ModelPortObject object, PortObjectZipOutputStream out, ExecutionMonitor monitor)
        throws IOException {
      out.putNextEntry(new ZipEntry("model"));
      object.model.write(out);
    }

    @Override
    public ModelPortObject loadPortObject(
        PortObjectZipInputStream in, PortObjectSpec spec, ExecutionMonitor monitor)
        throws IOException {
      in.getNextEntry();
      return new ModelPortObject(Model.read(in, "The workflow's model"));
    }
  }
}
