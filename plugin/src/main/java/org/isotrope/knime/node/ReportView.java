package org.isotrope.knime.node;

import java.util.List;
import org.isotrope.knime.table.Specs;
import org.isotrope.table.Column;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectHolder;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.node.DefaultView;

/** Shows an operation's HTML report. This is the only user of KNIME's internal {@code Page}. */
final class ReportView {
  private ReportView() {}

  /** The page asks for the report as initial data, since only that call knows its node. */
  static DefaultView create(DefaultView.RequireViewParameters view, String description) {
    return view.withoutParameters()
        .description(description)
        .page(
            page ->
                page.fromFile()
                    .bundleClass(ReportView.class)
                    .basePath("view")
                    .relativeFilePath("report.html"))
        .initialData(data -> data.data(input -> storedReport()));
  }

  /** The report as a table of one cell, which KNIME saves and loads with the node. */
  static BufferedDataTable store(String report, ExecutionContext context) {
    BufferedDataContainer container =
        context.createDataContainer(
            Specs.output(List.of(), List.of(Column.text("report"))),
            DataContainerSettings.builder().withDomainUpdate(false).build());
    container.addRowToTable(new DefaultRow(RowKey.createRowKey(0L), new StringCell(report)));
    container.close();
    return container.getTable();
  }

  // The view's own input would give the data of this node's latest copy, which shares its factory.
  private static String storedReport() {
    NativeNodeContainer node = (NativeNodeContainer) NodeContext.getContext().getNodeContainer();
    PortObject[] stored = ((PortObjectHolder) node.getNodeModel()).getInternalPortObjects();
    if (stored == null || stored.length == 0) {
      return "Execute the node to see its report.";
    }
    try (CloseableRowIterator rows = ((BufferedDataTable) stored[0]).iterator()) {
      return rows.next().getCell(0).toString();
    }
  }
}
