package org.isotrope.gwas.sumstats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.isotrope.gwas.Chromosomes;

/** The usable rows of a study, packed into pages: about 80 bytes a row, and no object for each. */
public final class Observations {
  private static final int PAGE_ROWS = 1 << 12;
  private static final int NUMBERS = 5;
  private static final char END_OF_CELL = '\n';

  private static final class Page {
    final long[] lines = new long[PAGE_ROWS];
    final int[] chromosomes = new int[PAGE_ROWS];
    final int[] positions = new int[PAGE_ROWS];
    final int[] idHashes = new int[PAGE_ROWS];
    final double[] numbers = new double[PAGE_ROWS * NUMBERS];
    final int[] textStarts = new int[PAGE_ROWS + 1];
    byte[] text = new byte[PAGE_ROWS * 16];
  }

  private final List<Page> pages = new ArrayList<>();
  private final Map<String, Integer> chromosomeCodes = new HashMap<>();
  private final List<String> spellings = new ArrayList<>();
  private final List<String> canonicalNames = new ArrayList<>();
  private int size;

  void add(RowName name, Association association) {
    int slot = size % PAGE_ROWS;
    if (slot == 0) {
      pages.add(new Page());
    }
    Page page = page(size++);
    page.lines[slot] = name.line();
    page.chromosomes[slot] = chromosomeCodes.computeIfAbsent(name.chromosome(), this::newCode);
    page.positions[slot] = name.position();
    page.idHashes[slot] = name.id().hashCode();
    int at = slot * NUMBERS;
    page.numbers[at] = association.z();
    page.numbers[at + 1] = association.beta();
    page.numbers[at + 2] = association.standardError();
    page.numbers[at + 3] = association.sampleSize();
    page.numbers[at + 4] = association.frequency();
    // The id goes last, since it alone may hold any character.
    String cells =
        name.effectAllele()
            + END_OF_CELL
            + name.otherAllele()
            + END_OF_CELL
            + name.referenceAllele()
            + END_OF_CELL
            + name.id();
    byte[] text = cells.getBytes(UTF_8);
    int end = page.textStarts[slot] + text.length;
    if (end > page.text.length || slot == PAGE_ROWS - 1) {
      page.text = Arrays.copyOf(page.text, slot == PAGE_ROWS - 1 ? end : 2 * end);
    }
    System.arraycopy(text, 0, page.text, page.textStarts[slot], text.length);
    page.textStarts[slot + 1] = end;
  }

  private int newCode(String spelling) {
    spellings.add(spelling);
    canonicalNames.add(Chromosomes.canonical(spelling));
    return spellings.size() - 1;
  }

  private Page page(int row) {
    return pages.get(row / PAGE_ROWS);
  }

  public int size() {
    return size;
  }

  public String canonicalChromosome(int row) {
    return canonicalNames.get(page(row).chromosomes[row % PAGE_ROWS]);
  }

  /** The position, or 0 if the row has none. */
  public int position(int row) {
    return page(row).positions[row % PAGE_ROWS];
  }

  /** The id's {@link String#hashCode}, which is 0 if the row has none. */
  public int idHash(int row) {
    return page(row).idHashes[row % PAGE_ROWS];
  }

  public RowName name(int row) {
    Page page = page(row);
    int slot = row % PAGE_ROWS;
    int start = page.textStarts[slot];
    String text = new String(page.text, start, page.textStarts[slot + 1] - start, UTF_8);
    int first = text.indexOf(END_OF_CELL);
    int second = text.indexOf(END_OF_CELL, first + 1);
    int third = text.indexOf(END_OF_CELL, second + 1);
    return new RowName(
        page.lines[slot],
        spellings.get(page.chromosomes[slot]),
        page.positions[slot],
        text.substring(third + 1),
        text.substring(0, first),
        text.substring(first + 1, second),
        text.substring(second + 1, third));
  }

  public Association association(int row) {
    double[] numbers = page(row).numbers;
    int at = (row % PAGE_ROWS) * NUMBERS;
    return new Association(
        numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4]);
  }
}
