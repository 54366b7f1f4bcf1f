package org.knime.core.node;

public final class NodeLogger {
  public static native NodeLogger getLogger(Class<?> type);

  public native void info(Object message);
}
