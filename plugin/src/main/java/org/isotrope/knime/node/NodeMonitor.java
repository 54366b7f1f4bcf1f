package org.isotrope.knime.node;

import org.isotrope.base.Monitor;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeLogger;

/** Passes a job's progress to KNIME, and KNIME's cancelling to the job. */
final class NodeMonitor implements Monitor {
  private final ExecutionMonitor monitor;

  NodeMonitor(ExecutionMonitor monitor) {
    this.monitor = monitor;
  }

  @Override
  public void progress(double fraction, String stage) {
    monitor.setProgress(fraction, stage);
  }

  @Override
  public void note(String message) {
    NodeLogger.getLogger(NodeMonitor.class).info(message);
  }

  @Override
  public boolean isCancelled() {
    try {
      monitor.checkCanceled();
      return false;
    } catch (CanceledExecutionException e) {
      return true;
    }
  }
}
