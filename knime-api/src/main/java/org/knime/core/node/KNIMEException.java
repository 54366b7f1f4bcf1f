package org.knime.core.node;

public final class KNIMEException extends Exception {
  public KNIMEException(String message, Throwable cause) {}
}
