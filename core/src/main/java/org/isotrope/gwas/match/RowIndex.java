package org.isotrope.gwas.match;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Finds rows by an int key, in two arrays. Rows come in ascending order; the key 0 is absent. */
final class RowIndex {
  static final int END = -1;

  private final IntUnaryOperator keyOfRow;
  private final int[] firstInBucket;
  private final int[] nextInBucket;

  RowIndex(int rows, IntUnaryOperator keyOfRow) {
    this.keyOfRow = keyOfRow;
    firstInBucket = new int[2 * Integer.highestOneBit(Math.max(1, rows))];
    nextInBucket = new int[rows];
    Arrays.fill(firstInBucket, END);
    for (int row = rows - 1; row >= 0; row--) {
      int key = keyOfRow.applyAsInt(row);
      if (key != 0) {
        nextInBucket[row] = firstInBucket[bucket(key)];
        firstInBucket[bucket(key)] = row;
      }
    }
  }

  int first(int key) {
    return seek(firstInBucket[bucket(key)], key);
  }

  int next(int row) {
    return seek(nextInBucket[row], keyOfRow.applyAsInt(row));
  }

  private int seek(int from, int key) {
    int row = from;
    while (row != END && keyOfRow.applyAsInt(row) != key) {
      row = nextInBucket[row];
    }
    return row;
  }

  /** Neighbouring keys share a cache line, since a panel asks for them one after another. */
  private int bucket(int key) {
    return (key + (key >>> 16) * 0x9E3779B1) & (firstInBucket.length - 1);
  }
}
