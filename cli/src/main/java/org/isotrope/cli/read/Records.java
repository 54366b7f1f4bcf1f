package org.isotrope.cli.read;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;

/** Takes the cells of delimited text as they are parsed, without making a string of each. */
public abstract class Records {
  /** Takes a cell, which lies in {@code chars} from {@code from} up to {@code to}. */
  abstract void cell(int field, char[] chars, int from, int to);

  /** Ends a record that had this many cells, and started on this line of the file. */
  abstract void end(int fields, long line);

  final void parse(String text, long firstLine, char separator) {
    AbstractBaseCsvCallbackHandler<Boolean> handler =
        new AbstractBaseCsvCallbackHandler<>() {
          @Override
          protected void handleField(
              int field, char[] chars, int from, int length, boolean quoted) {
            cell(field, chars, from, from + length);
          }

          @Override
          protected void handleEmpty() {
            cell(0, new char[0], 0, 0);
          }

          @Override
          protected Boolean buildRecord() {
            end(getFieldCount(), firstLine + getStartingLineNumber() - 1);
            return true;
          }
        };
    try {
      CsvReader.builder()
          .fieldSeparator(separator)
          .allowExtraFields(true)
          .allowMissingFields(true)
          .allowExtraCharsAfterClosingQuote(true)
          .build(handler, text)
          .forEach(record -> {});
    } catch (CsvParseException wrapper) {
      // FastCSV wraps whatever its handler throws.
      if (wrapper.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapper.getCause() instanceof RuntimeException cause ? cause : wrapper;
    }
  }

  /** The cells of each record of a short text. */
  public static List<List<String>> split(String text, char separator) {
    List<List<String>> records = new ArrayList<>();
    List<String> cells = new ArrayList<>();
    new Records() {
      @Override
      void cell(int field, char[] chars, int from, int to) {
        cells.add(new String(chars, from, to - from));
      }

      @Override
      void end(int fields, long line) {
        records.add(List.copyOf(cells));
        cells.clear();
      }
    }.parse(text, 1, separator);
    return records;
  }
}
