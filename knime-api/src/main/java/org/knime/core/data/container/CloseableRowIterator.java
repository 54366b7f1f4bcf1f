package org.knime.core.data.container;

import org.knime.core.data.RowIterator;

public abstract class CloseableRowIterator extends RowIterator implements AutoCloseable {
  @Override
  public abstract void close();
}
