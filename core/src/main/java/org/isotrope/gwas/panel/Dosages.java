package org.isotrope.gwas.panel;

import java.nio.ByteBuffer;

/** A variant's dosage in each sample of the panel. A missing one counts as the mean. */
public final class Dosages {
  private static final long[] NO_CALLS = {};
  private static final float[] NO_VALUES = {};

  /** The number of values, which for a factor of an LD matrix is not the number of people. */
  private final int width;

  private final int people;
  private final long[] calls;
  private final float[] values;

  /** NaN for a factor of an LD matrix, which is not to be centred. */
  private final double mean;

  /** The sum of squares about the mean; 0 if the variant tells nothing. */
  private final double spread;

  private final double frequency;
  private final double maf;

  private Dosages(
      int width,
      int people,
      long[] calls,
      float[] values,
      double mean,
      double spread,
      double frequency,
      double maf) {
    this.width = width;
    this.people = people;
    this.calls = calls;
    this.values = values;
    this.mean = mean;
    this.spread = spread;
    this.frequency = frequency;
    this.maf = maf;
  }

  static Dosages ofCalls(long[] calls, int samples) {
    long ones = 0;
    long twos = 0;
    long missing = 0;
    for (long word : calls) {
      long low = word & Calls.LOW_BITS;
      long high = (word >>> 1) & Calls.LOW_BITS;
      ones += Long.bitCount(low & ~high);
      twos += Long.bitCount(high & ~low);
      missing += Long.bitCount(low & high);
    }
    double called = (double) (samples - missing);
    double sum = ones + 2.0 * twos;
    double spread = 2 * called < samples ? 0 : ones + 4.0 * twos - sum * sum / called;
    return new Dosages(samples, samples, calls, NO_VALUES, sum / called, spread, 0, 0)
        .withAlleleCounts(sum, 2 * called);
  }

  /** Dosages with NaN for a missing one. Whole counts of alleles are packed as calls. */
  static Dosages ofValues(float[] values) {
    long[] calls = Calls.allocate(values.length);
    boolean whole = true;
    double sum = 0;
    int called = 0;
    for (int i = 0; i < values.length; i++) {
      float value = values[i];
      if (Float.isNaN(value)) {
        Calls.set(calls, i, Calls.MISSING);
      } else {
        whole &= value == 0 || value == 1 || value == 2;
        Calls.set(calls, i, (int) value & 3);
        sum += value;
        called++;
      }
    }
    if (whole) {
      return ofCalls(calls, values.length);
    }
    double mean = sum / called;
    double spread = 2 * called < values.length ? 0 : spreadAbout(mean, values);
    return new Dosages(values.length, values.length, NO_CALLS, values, mean, spread, 0, 0)
        .withAlleleCounts(sum, 2.0 * called);
  }

  /** A row of a matrix F for which F·Fᵀ is an LD matrix. The frequency may be NaN. */
  static Dosages ofFactor(float[] row, int people, double frequency) {
    return new Dosages(
        row.length,
        people,
        NO_CALLS,
        row,
        Double.NaN,
        spreadAbout(0, row),
        frequency,
        Math.min(frequency, 1 - frequency));
  }

  private static double spreadAbout(double mean, float[] values) {
    double spread = 0;
    for (float value : values) {
      spread += Float.isNaN(value) ? 0 : (value - mean) * (value - mean);
    }
    return spread;
  }

  /** With the frequency from counts of alleles, in which a haploid sample has only one. */
  Dosages withAlleleCounts(double alt, double all) {
    return withFrequencies(alt / all, Math.min(alt, all - alt) / all);
  }

  Dosages withFrequencies(double ofAlt, double ofMinor) {
    return new Dosages(width, people, calls, values, mean, spread, ofAlt, ofMinor);
  }

  public int width() {
    return width;
  }

  /** The size of the panel, or 0 if it is not known. */
  public int people() {
    return people;
  }

  /** The frequency of the ALT allele, or NaN if it is not known. */
  public double frequency() {
    return frequency;
  }

  /** The frequency of all alleles but the commonest, or NaN if it is not known. */
  public double maf() {
    return maf;
  }

  /** Whether most samples have a value, and the values differ. */
  public boolean isInformative() {
    return spread > 1e-9;
  }

  /** Whether these are people's dosages, and not a factor of an LD matrix. */
  public boolean isOfPeople() {
    return !Double.isNaN(mean);
  }

  /** The variance of the dosage, or NaN if it is not known. */
  public double variance() {
    return isOfPeople() ? spread / width : 2 * frequency * (1 - frequency);
  }

  /** Writes the dosages centred and of length 1, so that dot products are correlations. */
  public void standardiseInto(double[] target, int offset) {
    double scale = 1 / Math.sqrt(spread);
    if (calls.length == 0) {
      double centre = isOfPeople() ? mean : 0;
      for (int i = 0; i < width; i++) {
        target[offset + i] = Float.isNaN(values[i]) ? 0 : (values[i] - centre) * scale;
      }
      return;
    }
    double[] ofCall = {-mean * scale, (1 - mean) * scale, (2 - mean) * scale, 0};
    for (int word = 0; word < calls.length; word++) {
      long bits = calls[word];
      int start = offset + word * Calls.PER_WORD;
      int end = Math.min(start + Calls.PER_WORD, offset + width);
      for (int at = start; at < end; at++, bits >>>= 2) {
        target[at] = ofCall[(int) bits & 3];
      }
    }
  }

  int encodedBytes() {
    return 3 * Integer.BYTES
        + 4 * Double.BYTES
        + calls.length * Long.BYTES
        + values.length * Float.BYTES;
  }

  void encode(ByteBuffer out) {
    out.putInt(width).putInt(people).putInt(calls.length);
    out.putDouble(mean).putDouble(spread).putDouble(frequency).putDouble(maf);
    for (long word : calls) {
      out.putLong(word);
    }
    for (float value : values) {
      out.putFloat(value);
    }
  }

  static Dosages decode(ByteBuffer in) {
    int width = in.getInt();
    int people = in.getInt();
    long[] calls = new long[in.getInt()];
    float[] values = calls.length == 0 ? new float[width] : NO_VALUES;
    Dosages dosages =
        new Dosages(
            width,
            people,
            calls,
            values,
            in.getDouble(),
            in.getDouble(),
            in.getDouble(),
            in.getDouble());
    for (int i = 0; i < calls.length; i++) {
      calls[i] = in.getLong();
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = in.getFloat();
    }
    return dosages;
  }
}
