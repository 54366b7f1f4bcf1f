package org.isotrope.cli.read;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.isotrope.base.InputException;
import org.isotrope.cli.files.Faults;
import org.isotrope.cli.files.InputFile;

/** Cuts a file's text between records, so that the pieces can be parsed side by side. */
final class Blocks implements AutoCloseable {
  /** The separator of text whose quotes mean nothing yet. */
  static final char UNKNOWN = 0;

  /** The most characters in one record. */
  private static final int LONGEST_RECORD = 1 << 29;

  private static final int SIZE = 1 << 17;
  private static final int LONGEST_QUOTE = 1 << 20;

  private final InputFile file;
  private final char separator;
  private final InputStreamReader reader;
  private char[] buffer = new char[SIZE];
  private int filled;
  private boolean ended;
  private long line = 1;

  /** Whole records, of which the first starts on {@code line}. */
  record Block(String text, long line, int breaks) {}

  /** Opens the file after its first {@code skip} lines. */
  Blocks(InputFile file, Charset encoding, char separator, long skip) {
    this.file = file;
    this.separator = separator;
    try {
      BOMInputStream bytes =
          BOMInputStream.builder()
              .setInputStream(file.open())
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
      reader = new InputStreamReader(bytes, charset.newDecoder());
    } catch (IOException e) {
      throw failure(e);
    }
    skipLines(skip);
  }

  Optional<Block> next() {
    while (true) {
      fill();
      if (filled == 0) {
        return Optional.empty();
      }
      String text = new String(buffer, 0, filled);
      int end = endOfRecords(text);
      if (end > 0) {
        String records = text.substring(0, end);
        Block block = new Block(records, line, lineBreaks(records));
        line += block.breaks();
        drop(end);
        return Optional.of(block);
      }
      if (buffer.length >= LONGEST_RECORD) {
        throw new InputException(
            "In "
                + file.name()
                + ", line "
                + line
                + " has over "
                + LONGEST_RECORD
                + " characters. Check that the file is a table.");
      }
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Where the last whole record ends, or 0. A line break inside quotes ends none. */
  private int endOfRecords(String text) {
    int end = 0;
    int outside = 0;
    int quote = separator == UNKNOWN ? -1 : text.indexOf('"');
    while (quote >= 0) {
      int last = quote;
      if (quote == 0 || text.charAt(quote - 1) == separator || isBreak(text.charAt(quote - 1))) {
        end = Math.max(end, afterLastBreak(text, outside, quote));
        last = closingQuote(text, quote);
        if (last < 0) {
          return end;
        }
        outside = last + 1;
      }
      quote = text.indexOf('"', last + 1);
    }
    if (ended) {
      return text.length();
    }
    // A final CR may be the first half of a CRLF.
    int limit = text.endsWith("\r") ? text.length() - 1 : text.length();
    return Math.max(end, afterLastBreak(text, outside, limit));
  }

  /** The quote that closes the one at {@code open}, or -1 if it may be still to come. */
  private int closingQuote(String text, int open) {
    int close = text.indexOf('"', open + 1);
    while (close >= 0 && text.startsWith("\"", close + 1)) {
      close = text.indexOf('"', close + 2);
    }
    boolean unclosed = close < 0 && (ended || text.length() - open > LONGEST_QUOTE);
    int after = close + 1;
    if (unclosed
        || (close >= 0
            && after < text.length()
            && text.charAt(after) != separator
            && !isBreak(text.charAt(after)))) {
      throw new InputException(
          "In "
              + file.name()
              + ", line "
              + (line + lineBreaks(text.substring(0, open)))
              + " has a cell that starts with a quote and does not end with one. Close it, and"
              + " double each quote inside it.");
    }
    return close;
  }

  private static int afterLastBreak(String text, int from, int to) {
    for (int i = to - 1; i >= from; i--) {
      if (isBreak(text.charAt(i))) {
        return i + 1;
      }
    }
    return 0;
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  private static int lineBreaks(String text) {
    int count = 0;
    for (int i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1)) {
      count++;
    }
    for (int i = text.indexOf('\r'); i >= 0; i = text.indexOf('\r', i + 1)) {
      count += text.startsWith("\n", i + 1) ? 0 : 1;
    }
    return count;
  }

  private void skipLines(long count) {
    char previous = 0;
    for (fill(); filled > 0; fill()) {
      for (int i = 0; i < filled; i++) {
        char c = buffer[i];
        boolean endOfCrlf = c == '\n' && previous == '\r';
        if (line > count && !endOfCrlf) {
          drop(i);
          return;
        }
        line += isBreak(c) && !endOfCrlf ? 1 : 0;
        previous = c;
      }
      filled = 0;
    }
  }

  private void drop(int count) {
    filled -= count;
    System.arraycopy(buffer, count, buffer, 0, filled);
  }

  private void fill() {
    try {
      while (!ended && filled < buffer.length) {
        int count = reader.read(buffer, filled, buffer.length - filled);
        ended = count < 0;
        filled += Math.max(0, count);
      }
    } catch (CharacterCodingException e) {
      throw new InputException(
          file.name()
              + " is not text in "
              + Charset.forName(reader.getEncoding()).name()
              + ". Save it as CSV in UTF-8, or give its encoding, such as --encoding windows-1252.",
          e);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private InputException failure(IOException cause) {
    return file.isGzipped()
        ? new InputException(
            file.name() + " is a truncated or damaged gzip file. Copy or download it again.", cause)
        : Faults.reading(file.name(), cause);
  }
}
