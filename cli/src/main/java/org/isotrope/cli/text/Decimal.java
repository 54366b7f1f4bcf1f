package org.isotrope.cli.text;

/** A decimal mark. */
public enum Decimal {
  POINT,
  COMMA
}
