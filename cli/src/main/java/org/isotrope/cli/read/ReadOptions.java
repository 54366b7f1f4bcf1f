package org.isotrope.cli.read;

import java.nio.charset.Charset;
import java.util.Optional;
import org.isotrope.cli.text.Decimal;

/**
 * What the user has said about the input tables. The rest is found from each file.
 *
 * @param skip the number of lines above the header
 */
public record ReadOptions(
    Charset encoding,
    Optional<Character> separator,
    Optional<Decimal> decimal,
    Optional<Integer> skip,
    Header header,
    boolean transpose) {
  /** What the first row of a table holds. */
  public enum Header {
    /** Names, unless it looks like data, which is an error. */
    AUTO,
    NAMES,
    NONE
  }
}
