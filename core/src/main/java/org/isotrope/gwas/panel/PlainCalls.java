package org.isotrope.gwas.panel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Reads the commonest kind of record, whose calls look like 0|1 or ./., two at a time if it can.
 */
final class PlainCalls {
  static final int BYTES_PER_SAMPLE = 4;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The bits in which 0|0, 0|1, 1|0 and 1|1 differ. */
  private static final long ALLELE_BITS = 0x0001_0001_0001_0001L;

  private PlainCalls() {}

  /** The calls that start at {@code start} and end the line, or null if any looks different. */
  static long @Nullable [] read(byte[] text, int start, int limit, int samples) {
    if (limit - start < (long) BYTES_PER_SAMPLE * samples) {
      return null;
    }
    byte separator = text[start + 1] == '/' ? (byte) '/' : (byte) '|';
    int oneZeroCall = '0' | separator << 8 | '0' << 16 | '\t' << 24;
    long twoZeroCalls = oneZeroCall | (long) oneZeroCall << 32;
    long[] calls = Calls.allocate(samples);
    long differences = 0;
    // The last sample ends in a line end, so it is never part of a pair.
    int pairs = (samples - 1) / 2;
    for (int pair = 0; pair < pairs; pair += Calls.PER_WORD / 2) {
      int at = start + pair * Long.BYTES;
      int count = Math.min(Calls.PER_WORD / 2, pairs - pair);
      long word = 0;
      for (int i = 0; i < count; i++) {
        long bits = (long) LONGS.get(text, at + i * Long.BYTES) ^ twoZeroCalls;
        differences |= bits;
        long sums = bits + (bits >>> 16);
        word |= ((sums | sums >>> 30) & 0xF) << (4 * i);
      }
      calls[2 * pair / Calls.PER_WORD] = word;
    }
    boolean plain = (differences & ~ALLELE_BITS) == 0;
    return plain
        ? readSingly(text, start, 2 * pairs, samples, calls)
        : readSingly(text, start, 0, samples, Calls.allocate(samples));
  }

  /** Reads on from {@code first}, with either separator and with missing calls. */
  private static long @Nullable [] readSingly(
      byte[] text, int start, int first, int samples, long[] calls) {
    for (int sample = first; sample < samples; sample++) {
      int at = start + sample * BYTES_PER_SAMPLE;
      int left = text[at] - '0';
      int right = text[at + 2] - '0';
      boolean missing = text[at] == '.' && text[at + 2] == '.';
      if ((((left | right) & ~1) != 0 && !missing)
          || (text[at + 1] != '|' && text[at + 1] != '/')
          || text[at + 3] != (sample < samples - 1 ? '\t' : '\n')) {
        return null;
      }
      Calls.set(calls, sample, missing ? Calls.MISSING : left + right);
    }
    return calls;
  }
}
