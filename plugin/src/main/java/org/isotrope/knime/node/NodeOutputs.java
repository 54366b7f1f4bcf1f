package org.isotrope.knime.node;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.isotrope.base.Job;
import org.isotrope.knime.parameters.OperationParameters;
import org.isotrope.knime.table.TableWriter;
import org.isotrope.operation.Outputs;
import org.isotrope.operation.Plan;
import org.isotrope.operation.Port;
import org.isotrope.operation.Summary;
import org.isotrope.table.Column;
import org.isotrope.table.TableSink;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.node.DefaultModel;

/** Takes an operation's tables for the node's output ports. */
final class NodeOutputs implements Outputs, AutoCloseable {
  private final NodePorts ports;
  private final Plan plan;
  private final DefaultModel.ExecuteInput input;
  private final Job job;
  private final Map<Port, TableWriter> writers = new HashMap<>();

  NodeOutputs(NodePorts ports, Plan plan, DefaultModel.ExecuteInput input, Job job) {
    this.ports = ports;
    this.plan = plan;
    this.input = input;
    this.job = job;
  }

  @Override
  public boolean wants(Port port) {
    OperationParameters parameters = input.getParameters();
    return parameters.wants(port);
  }

  @Override
  public TableSink open(Port port, List<Column> columns) {
    ExecutionContext context = input.getExecutionContext();
    TableWriter writer =
        ports
            .passThrough(plan, port)
            .map(
                passed ->
                    TableWriter.beside(
                        table(passed.input()), passed.columns(), context, columns, job))
            .orElseGet(() -> TableWriter.of(context, columns, job));
    writers.put(port, writer);
    return writer;
  }

  void finish(Summary summary, DefaultModel.ExecuteOutput output) {
    List<Port> tables = ports.description().outputs();
    for (int i = 0; i < tables.size(); i++) {
      Port port = tables.get(i);
      if (!wants(port)) {
        open(port, List.of());
      }
      output.setOutData(i, Objects.requireNonNull(writers.get(port)).finish());
    }
    try (TableWriter writer = TableWriter.of(input.getExecutionContext(), Summary.COLUMNS, job)) {
      writer.write(summary.asBatch());
      output.setOutData(ports.summary(), writer.finish());
    }
  }

  @Override
  public void close() {
    writers.values().forEach(TableWriter::close);
  }

  private BufferedDataTable table(Port port) {
    return (BufferedDataTable) input.getInPortObjects()[ports.indexOf(port)];
  }
}
