package org.isotrope.table;

/** Takes an output table in batches, from one thread at a time. The host finishes it afterwards. */
@FunctionalInterface
public interface TableSink {
  /** Takes the next rows. The caller does not change them later. */
  void write(Batch batch);
}
