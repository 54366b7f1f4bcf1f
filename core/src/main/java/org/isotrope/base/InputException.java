package org.isotrope.base;

/**
 * Input that the user can mend. The message names the place and the remedy. It writes a setting as
 * its key in braces, such as {@code {missing}}, so that each host can spell it its own way.
 */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
