package org.knime.core.data.container.filter;

public final class TableFilter {
  public static native TableFilter materializeCols(int... indices);
}
