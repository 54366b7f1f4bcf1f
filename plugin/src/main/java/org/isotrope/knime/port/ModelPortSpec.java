package org.isotrope.knime.port;

import java.io.IOException;
import java.util.zip.ZipEntry;
import javax.swing.JComponent;
import org.isotrope.model.ModelSpec;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectSpecZipInputStream;
import org.knime.core.node.port.PortObjectSpecZipOutputStream;

/** A model's columns, which let Apply check its table before anything runs. */
public final class ModelPortSpec implements PortObjectSpec {
  private final ModelSpec spec;

  public ModelPortSpec(ModelSpec spec) {
    this.spec = spec;
  }

  public ModelSpec spec() {
    return spec;
  }

  @Override
  public JComponent[] getViews() {
    return TextView.of("Columns", String.join("\n", spec.columns()));
  }

  // KNIME compares specs to decide whether the nodes downstream need configuring again.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ModelPortSpec that && spec.equals(that.spec);
  }

  @Override
  public int hashCode() {
    return spec.hashCode();
  }

  /** Saves and loads the spec with its workflow. */
  public static final class Serializer extends PortObjectSpecSerializer<ModelPortSpec> {
    @Override
    public void savePortObjectSpec(ModelPortSpec spec, PortObjectSpecZipOutputStream out)
        throws IOException {
      out.putNextEntry(new ZipEntry("spec"));
      spec.spec.write(out);
    }

    @Override
    public ModelPortSpec loadPortObjectSpec(PortObjectSpecZipInputStream in) throws IOException {
      in.getNextEntry();
      return new ModelPortSpec(ModelSpec.read(in, "The workflow's model"));
    }
  }
}
