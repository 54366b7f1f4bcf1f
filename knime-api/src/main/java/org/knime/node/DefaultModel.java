package org.knime.node;

import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.parameters.NodeParameters;

@SuppressWarnings("TypeParameterUnusedInFormals") // These signatures are KNIME's.
public abstract class DefaultModel {
  public interface RequireModelParameters {
    RequireConfigureOrRearrangeColumns parametersClass(Class<? extends NodeParameters> type);
  }

  public interface RequireConfigureOrRearrangeColumns {
    RequireExecute configure(
        ConfigureOrRearrangerConsumer<ConfigureInput, ConfigureOutput> configure);
  }

  public interface ConfigureOrRearrangerConsumer<I, O> {
    void accept(I input, O output) throws InvalidSettingsException;
  }

  public interface ConfigureInput {
    <S extends NodeParameters> S getParameters();

    PortObjectSpec[] getInPortSpecs();
  }

  public interface ConfigureOutput {
    <S extends PortObjectSpec> void setOutSpec(int index, S spec);
  }

  public interface RequireExecute {
    DefaultModel execute(ExecuteConsumer execute);
  }

  public interface ExecuteConsumer {
    void accept(ExecuteInput input, ExecuteOutput output)
        throws CanceledExecutionException, KNIMEException;
  }

  public interface ExecuteInput {
    <S extends NodeParameters> S getParameters();

    ExecutionContext getExecutionContext();

    PortObject[] getInPortObjects();
  }

  public interface ExecuteOutput {
    <D extends PortObject> void setOutData(int index, D data);

    @SuppressWarnings("unchecked")
    <D extends PortObject> void setInternalData(D... data);

    void setWarningMessage(String message);
  }
}
