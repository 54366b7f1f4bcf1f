package org.isotrope.knime.node;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.knime.parameters.OperationParameters;
import org.isotrope.knime.port.ModelPortObject;
import org.isotrope.knime.port.ModelPortSpec;
import org.isotrope.knime.table.Specs;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Plan;
import org.isotrope.operation.Port;
import org.isotrope.operation.Result;
import org.isotrope.operation.Settings;
import org.isotrope.operation.Summary;
import org.isotrope.table.Column;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.workflow.NodeContext;
import org.knime.node.DefaultModel;

/** Configures and executes a node by calling its operation. */
final class OperationModel {
  private final Operation operation;
  private final NodePorts ports;

  OperationModel(Operation operation, NodePorts ports) {
    this.operation = operation;
    this.ports = ports;
  }

  void configure(DefaultModel.ConfigureInput input, DefaultModel.ConfigureOutput output)
      throws InvalidSettingsException {
    OperationParameters parameters = input.getParameters();
    PortObjectSpec[] specs = input.getInPortSpecs();
    Plan plan;
    try {
      plan =
          operation.plan(
              ports.specs(specs), parameters.toSettings(specs, OperationModel::workflowFolder));
    } catch (InputException e) {
      throw new InvalidSettingsException(parameters.spell(e), e);
    }
    List<Port> tables = operation.description().outputs();
    for (int i = 0; i < tables.size(); i++) {
      List<Column> own =
          parameters.wants(tables.get(i)) ? plan.columns().get(tables.get(i)) : List.of();
      if (own != null) {
        List<DataColumnSpec> passed =
            ports
                .passThrough(plan, tables.get(i))
                .map(
                    kept ->
                        Specs.pick(
                            (DataTableSpec) specs[ports.indexOf(kept.input())], kept.columns()))
                .orElse(List.of());
        output.setOutSpec(i, Specs.output(passed, own));
      }
    }
    output.setOutSpec(ports.summary(), Specs.output(List.of(), Summary.COLUMNS));
    plan.model().ifPresent(spec -> output.setOutSpec(ports.model(), new ModelPortSpec(spec)));
  }

  void execute(DefaultModel.ExecuteInput input, DefaultModel.ExecuteOutput output)
      throws CanceledExecutionException, KNIMEException {
    OperationParameters parameters = input.getParameters();
    try {
      Job job = parameters.toJob(new NodeMonitor(input.getExecutionContext()));
      run(parameters, input, output, job);
      if (!job.warnings().isEmpty()) {
        output.setWarningMessage(parameters.spell(String.join("\n", job.warnings())));
      }
    } catch (InputException e) {
      throw new KNIMEException(parameters.spell(e), e);
    } catch (CancellationException e) {
      input.getExecutionContext().checkCanceled();
      throw e;
    }
  }

  private void run(
      OperationParameters parameters,
      DefaultModel.ExecuteInput input,
      DefaultModel.ExecuteOutput output,
      Job job) {
    PortObject[] objects = input.getInPortObjects();
    PortObjectSpec[] specs =
        Arrays.stream(objects)
            .map(object -> object == null ? null : object.getSpec())
            .toArray(PortObjectSpec[]::new);
    Settings settings = parameters.toSettings(specs, OperationModel::workflowFolder);
    Inputs inputs = parameters.addFiles(ports.inputs(objects), OperationModel::workflowFolder);
    try (NodeOutputs outputs =
        new NodeOutputs(ports, operation.plan(inputs.specs(), settings), input, job)) {
      Result result = operation.run(inputs, settings, outputs, job);
      outputs.finish(result.summary(), output);
      result
          .model()
          .ifPresent(model -> output.setOutData(ports.model(), new ModelPortObject(model.get())));
      output.setInternalData(ReportView.store(result.report().get(), input.getExecutionContext()));
    }
  }

  private static Path workflowFolder() {
    return NodeContext.getContext()
        .getWorkflowManager()
        .getContextV2()
        .getExecutorInfo()
        .getLocalWorkflowPath();
  }
}
