package org.isotrope.cli.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.InputException;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.cli.text.KeptRow;
import org.isotrope.table.Batch;
import org.isotrope.table.Rows;
import org.isotrope.table.TableSource;

/** Parses blocks on all of a job's threads, and hands out their rows in order. */
final class RowReader implements TableSource.Reader {
  private final Targets targets;
  private final Predicate<String> usedIfNumeric;
  private final Consumer<List<KeptRow>> passThrough;
  private final Job job;
  private final Blocks blocks;
  private final Tally labels;
  private final TotalsCheck totals;
  private final Deque<ParsedBlock> ready = new ArrayDeque<>();
  private int takenOfFirst;
  private long rowsParsed;
  private long rowsTaken;
  private long lastLine;
  private long linesWanted;
  private boolean ended;

  RowReader(
      Targets targets,
      Predicate<String> usedIfNumeric,
      Consumer<List<KeptRow>> passThrough,
      Job job) {
    this.targets = targets;
    this.usedIfNumeric = usedIfNumeric;
    this.passThrough = passThrough;
    this.job = job;
    blocks = targets.layout.blocks();
    labels = new Tally(targets.labelCount);
    totals = new TotalsCheck(targets.selection.numbers().size());
  }

  /** Exactly {@code wanted} rows but for the last, so that no result depends on the file's form. */
  @Override
  public Optional<Rows> next(int wanted) {
    while (!ended && rowsParsed - rowsTaken < wanted) {
      parseMore(wanted - (rowsParsed - rowsTaken));
    }
    int count = (int) Math.min(wanted, rowsParsed - rowsTaken);
    if (count == 0) {
      checkLabels();
      warnOfBlankRows();
      totals.check(targets.layout.file().name());
      return Optional.empty();
    }
    Rows rows = take(count);
    totals.add(rows);
    return Optional.of(rows);
  }

  @Override
  public void close() {
    blocks.close();
  }

  private void parseMore(long lines) {
    linesWanted = lines;
    Map<Long, ParsedBlock> byLine = Collections.synchronizedMap(new TreeMap<>());
    job.forEach(
        job.threads(),
        worker -> {
          for (Optional<Blocks.Block> block = nextBlock(); block.isPresent(); block = nextBlock()) {
            byLine.put(block.get().line(), new ParsedBlock(targets, block.get()));
          }
        });
    for (ParsedBlock block : byLine.values()) {
      block.check(rowsParsed);
      rowsParsed += block.rows;
      lastLine = Math.max(lastLine, block.lastLine);
      labels.add(block.labels);
      ready.add(block);
    }
  }

  private synchronized Optional<Blocks.Block> nextBlock() {
    if (ended || linesWanted <= 0) {
      return Optional.empty();
    }
    // Stays set if reading fails, which stops the other threads.
    ended = true;
    Optional<Blocks.Block> block = blocks.next();
    ended = block.isEmpty();
    linesWanted -= block.map(Blocks.Block::breaks).orElse(0);
    return block;
  }

  private Rows take(int count) {
    int width = targets.selection.numbers().size();
    DMatrixRMaj numbers = new DMatrixRMaj(count, width);
    List<String> names = new ArrayList<>(count);
    List<List<String>> texts = new ArrayList<>();
    targets.selection.texts().forEach(column -> texts.add(new ArrayList<>(count)));
    while (names.size() < count) {
      ParsedBlock block = ready.getFirst();
      int from = takenOfFirst;
      int to = Math.min(block.rows, from + count - names.size());
      System.arraycopy(
          block.numbers, from * width, numbers.data, names.size() * width, (to - from) * width);
      for (int row = from; row < to; row++) {
        rowsTaken++;
        String name = block.names.get(row);
        names.add(name.isEmpty() ? Long.toString(rowsTaken) : name);
        for (int j = 0; j < texts.size(); j++) {
          texts.get(j).add(block.texts.get(row)[j]);
        }
      }
      if (!targets.kept.isEmpty()) {
        passThrough.accept(block.kept.subList(from, to));
      }
      takenOfFirst = to < block.rows ? to : 0;
      if (to == block.rows) {
        ready.removeFirst();
      }
    }
    return new Rows(names, new Batch(numbers, texts));
  }

  /** Without labels, only its place ties a row of the output to one of the input. */
  private void warnOfBlankRows() {
    long blank = lastLine - targets.layout.head().dataLine() + 1 - rowsParsed;
    if (targets.labelCount == 0 && blank > 0) {
      job.warn(
          targets.layout.file().name()
              + " has "
              + Words.count(blank, "blank row")
              + " among its data, which the output lacks. Write NA in a row that should keep its place.");
    }
  }

  /** A column's type comes from its first rows. Numbers further down must not pass unnoticed. */
  private void checkLabels() {
    Layout layout = targets.layout;
    for (int j = 0; j < layout.places().length; j++) {
      int label = targets.labels[layout.places()[j]];
      String name = layout.columns().get(j).name();
      if (label == Targets.NOWHERE
          || labels.numbers(label) == 0
          || (j == 0 && (name.isEmpty() || layout.options().transpose()))
          || targets.selection.texts().contains(j)
          || !usedIfNumeric.test(name)) {
        continue;
      }
      String finding =
          "In "
              + layout.file().name()
              + ", column \""
              + name
              + "\" has "
              + Words.count(labels.numbers(label), "number")
              + " among "
              + Words.count(labels.values(label), "value");
      if (labels.isNumeric(label)) {
        throw new InputException(
            finding
                + ", and text from its first rows on. Correct or empty the cells with text, or"
                + " name it in {exclude} if it is a column of labels.");
      }
      job.warn(finding + ", and passes through as a label.");
    }
  }
}
