package org.isotrope.gwas.panel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.isotrope.base.InputException;

/**
 * The usable variants of a panel, packed into a temporary file. The panel is thus parsed once, all
 * checks are made before any result, and a window costs memory only while it is worked on. Variants
 * are numbered in the order of adding. After {@link #finish}, any thread may read.
 */
public final class PanelStore implements AutoCloseable {
  private static final int BLOCK_VARIANTS = 64;
  private static final int WRITE_BYTES = 1 << 18;

  /** A variant with its number. */
  public record Entry(int number, PanelVariant variant) {}

  private record Block(int firstNumber, int firstPosition, long offset) {}

  /** The variants of one chromosome. */
  public static final class Contig {
    private final String name;
    private final List<Block> blocks = new ArrayList<>();
    private int lastNumber;
    private int lastPosition;
    private long endOffset;

    private Contig(String name) {
      this.name = name;
    }

    /** The name as the panel spells it. */
    public String name() {
      return name;
    }

    public int firstNumber() {
      return blocks.get(0).firstNumber();
    }

    public int lastNumber() {
      return lastNumber;
    }

    public int firstPosition() {
      return blocks.get(0).firstPosition();
    }

    public int lastPosition() {
      return lastPosition;
    }

    /** The number of blocks that start before the position. */
    private int blocksBefore(long position) {
      int low = 0;
      int high = blocks.size();
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (blocks.get(middle).firstPosition() < position) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }
  }

  private final FileChannel file;
  private final List<Contig> contigs = new ArrayList<>();
  private ByteBuffer pending = allocate(WRITE_BYTES);
  private long written;
  private int size;
  private int samples;

  public PanelStore() {
    try {
      file =
          FileChannel.open(
              Files.createTempFile("isotrope-panel", ".bin"), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  /** Adds a variant, in the order of position within its chromosome, and gives its number. */
  public int add(PanelVariant variant) {
    if (contigs.isEmpty() || !contigs.get(contigs.size() - 1).name.equals(variant.chromosome())) {
      contigs.add(new Contig(variant.chromosome()));
    }
    Contig contig = contigs.get(contigs.size() - 1);
    byte[] id = variant.id().getBytes(UTF_8);
    byte[] ref = variant.ref().getBytes(UTF_8);
    byte[] alt = variant.alt().getBytes(UTF_8);
    int bytes =
        5 * Integer.BYTES
            + 1
            + id.length
            + ref.length
            + alt.length
            + variant.dosages().encodedBytes();
    if (bytes > pending.remaining()) {
      finish();
      pending = bytes > pending.capacity() ? allocate(bytes) : pending;
    }
    if (contig.blocks.isEmpty() || size % BLOCK_VARIANTS == 0) {
      contig.blocks.add(new Block(size, variant.position(), written + pending.position()));
    }
    pending.putInt(bytes).putInt(variant.position());
    pending.putInt(id.length).put(id).putInt(ref.length).put(ref).putInt(alt.length).put(alt);
    pending.put((byte) (variant.tandemRepeat() ? 1 : 0));
    variant.dosages().encode(pending);
    contig.lastNumber = size;
    contig.lastPosition = variant.position();
    contig.endOffset = written + pending.position();
    samples = Math.max(samples, variant.dosages().width());
    return size++;
  }

  /** Writes what has been added. */
  public void finish() {
    try {
      for (pending.flip(); pending.hasRemaining(); ) {
        written += file.write(pending, written);
      }
      pending.clear();
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  public List<Contig> contigs() {
    return contigs;
  }

  /** The most dosages that a variant has. */
  public int samples() {
    return samples;
  }

  public int size() {
    return size;
  }

  /** The variants from one position to another, both included, whose number is wanted. */
  public List<Entry> read(Contig contig, int from, int to, IntPredicate wanted) {
    List<Entry> entries = new ArrayList<>();
    int first = Math.max(0, contig.blocksBefore(from) - 1);
    int end = contig.blocksBefore(to + 1L);
    for (int index = first; index < end; index++) {
      Block block = contig.blocks.get(index);
      long endOffset =
          index + 1 < contig.blocks.size()
              ? contig.blocks.get(index + 1).offset()
              : contig.endOffset;
      ByteBuffer in = readBytes(block.offset(), Math.toIntExact(endOffset - block.offset()));
      for (int number = block.firstNumber(); in.hasRemaining(); number++) {
        int next = in.position() + in.getInt();
        int position = in.getInt();
        if (position >= from && position <= to && wanted.test(number)) {
          entries.add(
              new Entry(
                  number,
                  new PanelVariant(
                      contig.name,
                      position,
                      text(in),
                      text(in),
                      text(in),
                      in.get() != 0,
                      Dosages.decode(in))));
        }
        in.position(next);
      }
    }
    return entries;
  }

  private ByteBuffer readBytes(long offset, int length) {
    ByteBuffer in = allocate(length);
    try {
      while (in.hasRemaining()) {
        if (file.read(in, offset + in.position()) < 0) {
          throw new EOFException("The temporary copy of the panel was cut short.");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return in.flip();
  }

  private static String text(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  private static InputException noRoom(IOException e) {
    return new InputException(
        "The packed panel cannot be written to %s (%s). Free space there, set java.io.tmpdir to another folder, or impute a region at a time."
            .formatted(System.getProperty("java.io.tmpdir"), e.getMessage()));
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
