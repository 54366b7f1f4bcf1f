package org.isotrope.benchmarks.gwas;

import static java.nio.charset.StandardCharsets.UTF_8;

import htsjdk.samtools.util.BlockCompressedOutputStream;
import htsjdk.tribble.SimpleFeature;
import htsjdk.tribble.index.tabix.TabixFormat;
import htsjdk.tribble.index.tabix.TabixIndexCreator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the lines of a VCF bgzipped, with a tabix index. */
final class IndexedVcf implements AutoCloseable {
  private final Path file;
  private final BlockCompressedOutputStream out;
  private final TabixIndexCreator index = new TabixIndexCreator(TabixFormat.VCF);

  IndexedVcf(Path file) throws IOException {
    this.file = file;
    out = new BlockCompressedOutputStream(Files.newOutputStream(file), file);
  }

  void write(String line) throws IOException {
    if (!line.startsWith("#")) {
      String[] cells = line.split("\t", 3);
      int position = Integer.parseInt(cells[1]);
      index.addFeature(new SimpleFeature(cells[0], position, position), out.getFilePointer());
    }
    out.write((line + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    long end = out.getFilePointer();
    out.close();
    index.finalizeIndex(end).write(Path.of(file + ".tbi"));
  }
}
