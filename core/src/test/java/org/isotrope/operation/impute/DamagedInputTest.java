package org.isotrope.operation.impute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.isotrope.operation.impute.GwasFiles.LOCUS;
import static org.isotrope.operation.impute.GwasFiles.PANEL;
import static org.isotrope.operation.impute.GwasFiles.TYPED;
import static org.isotrope.operation.impute.GwasFiles.assertRefused;
import static org.isotrope.operation.impute.GwasFiles.between;
import static org.isotrope.operation.impute.GwasFiles.bgzip;
import static org.isotrope.operation.impute.GwasFiles.gzip;
import static org.isotrope.operation.impute.GwasFiles.lines;
import static org.isotrope.operation.impute.GwasFiles.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.isotrope.base.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file is an error, and never a shorter result or a crash. */
class DamagedInputTest {
  private static final int MUTATIONS = Integer.getInteger("isotrope.mutations", 150);
  private static final int END_MARKER = 28;
  private static final String TELLING_BYTES = "\t\n\r ,;:|/.-#\"<>*0129eEATN";

  @TempDir Path folder;

  private static int firstBlock(byte[] bgzipped) {
    return 1 + Byte.toUnsignedInt(bgzipped[16]) + 256 * Byte.toUnsignedInt(bgzipped[17]);
  }

  @Test
  void aCutBgzippedFileIsRefusedEvenBetweenBlocks() throws IOException {
    byte[] panel = Files.readAllBytes(PANEL);
    byte[] study = bgzip(lines(TYPED));
    for (int cut : new int[] {END_MARKER, 1000}) {
      assertRefused(
          () ->
              Imputed.of(
                  TYPED,
                  write(folder.resolve("p.vcf.gz"), Arrays.copyOf(panel, panel.length - cut))),
          "p.vcf.gz",
          "truncated");
    }
    assertRefused(
        () ->
            Imputed.of(
                write(folder.resolve("s.gz"), Arrays.copyOf(study, firstBlock(study))), PANEL),
        "s.gz",
        "truncated");
  }

  @Test
  void aCutGzipFileIsRefusedEvenInTheHeaderOfAMember() throws IOException {
    byte[] member = gzip(lines(TYPED));
    byte[] twoMembers = Arrays.copyOf(member, member.length + 5);
    System.arraycopy(member, 0, twoMembers, member.length, 5);
    for (byte[] cut :
        List.of(
            Arrays.copyOf(member, member.length / 2),
            Arrays.copyOf(member, member.length - 2),
            twoMembers)) {
      assertRefused(
          () -> Imputed.of(write(folder.resolve("s.gz"), cut), PANEL), "s.gz", "truncated");
    }
    byte[] panel = gzip(between(PANEL, 2_000_000, 2_050_000));
    assertRefused(
        () ->
            Imputed.of(
                TYPED, write(folder.resolve("p.vcf.gz"), Arrays.copyOf(panel, panel.length - 100))),
        "p.vcf.gz",
        "truncated");
  }

  @Test
  void aCutOrUnsortedPlainVcfIsRefused() {
    List<String> vcf = new ArrayList<>(between(PANEL, 2_000_000, 2_005_000));
    byte[] whole = GwasFiles.bytes(vcf);
    assertRefused(
        () ->
            Imputed.of(
                TYPED, write(folder.resolve("p.vcf"), Arrays.copyOf(whole, whole.length - 41))),
        "300 samples");
    Collections.swap(vcf, vcf.size() - 1, vcf.size() - 2);
    assertRefused(() -> Imputed.of(TYPED, write(folder.resolve("p.vcf"), vcf)), "not sorted");
  }

  @Test
  void aStaleIndexIsRefused() throws IOException {
    Files.copy(Path.of(PANEL + ".tbi"), folder.resolve("p.vcf.gz.tbi"));
    byte[] panel = Files.readAllBytes(PANEL);
    ByteArrayOutputStream longer = new ByteArrayOutputStream();
    longer.write(panel, 0, panel.length - END_MARKER);
    longer.write(bgzip(List.of("20\t3250001\t.\tA\tG\t.\t.\t.\tGT" + "\t0|1".repeat(300))));
    for (byte[] other :
        List.of(longer.toByteArray(), bgzip(between(PANEL, 2_000_000, 2_100_000)))) {
      assertRefused(
          () ->
              Imputed.of(
                  TYPED, write(folder.resolve("p.vcf.gz"), other), "region", "20:2000000-2100000"),
          "p.vcf.gz.tbi",
          "tabix");
    }
  }

  private Path copyOfLocus() throws IOException {
    for (String name : List.of("locus.bed", "locus.bim", "locus.fam")) {
      write(folder.resolve(name), Files.readAllBytes(LOCUS.resolveSibling(name)));
    }
    return folder.resolve("locus.bed");
  }

  /** One sample fewer leaves the size of the bed as it is. */
  @ParameterizedTest
  @ValueSource(strings = {"locus.bim", "locus.fam"})
  void aBedThatDoesNotFitIsRefused(String shortened) throws IOException {
    Path bed = copyOfLocus();
    List<String> whole = lines(folder.resolve(shortened));
    write(folder.resolve(shortened), whole.subList(1, whole.size()));
    assertRefused(() -> Imputed.of(TYPED, bed), "does not fit its bim and fam");
  }

  private static byte[] mutated(byte[] original, Random random) {
    byte[] bytes = original.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
      int at = random.nextInt(bytes.length);
      int kind = random.nextInt(8);
      if (kind == 0) {
        bytes = Arrays.copyOf(bytes, at);
      } else if (kind == 1) {
        int from = random.nextInt(bytes.length);
        System.arraycopy(
            original,
            from,
            bytes,
            at,
            Math.min(random.nextInt(30), bytes.length - Math.max(from, at)));
      } else {
        bytes[at] =
            (byte)
                (kind == 2
                    ? random.nextInt(256)
                    : TELLING_BYTES.charAt(random.nextInt(TELLING_BYTES.length())));
      }
    }
    return bytes;
  }

  /** Each mutation of the file gives a refusal or a sound result, and there are some of both. */
  private static void assertSurvivesMutations(Path file, Supplier<Imputed> run) throws IOException {
    byte[] original = Files.readAllBytes(file);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < MUTATIONS; i++) {
      write(file, mutated(original, random));
      try {
        Imputed imputed = run.get();
        assertThat(imputed.column("z").values()).noneMatch(z -> z.isInfinite());
        assertThat(imputed.column("r2").values()).allMatch(r2 -> r2 >= 0 && r2 <= 1);
      } catch (InputException e) {
        assertThat(e.getMessage()).contains(file.getParent().toString()).doesNotContain("\n");
        refused++;
      }
    }
    assertThat(refused).isStrictlyBetween(0, MUTATIONS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"plink2.glm.linear", "plink1.assoc", "plink1.assoc.logistic"})
  void mutatedPlinkOutput(String name) throws IOException {
    Path file = write(folder.resolve(name), lines(LOCUS.resolveSibling(name)).subList(0, 8));
    assertSurvivesMutations(file, () -> Imputed.of(file, LOCUS));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ty\n20\t2040299\t.\tG\tA\t.\t.\t.\tES:SE:LP:SS\t0.1:0.1:1:9\n20\t2040664\t.\tT\tC\t.\t.\t.\tEZ:AF\t2:0.9",
        "variant\tminor_allele\tminor_AF\tn_complete_samples\tbeta\tse\ttstat\tpval\n20:2040299:G:A\tA\t0.1\t9\t1\t1\t1\t0.3\n20:2040664:T:C\tT\t0.1\t9\t1\t1\t1\t0.3",
        "CHROM GENPOS ID ALLELE0 ALLELE1 BETA.Y1 SE.Y1 LOG10P.Y1\n20 2040299 a G A 0.1 0.1 1\n20 2040664 b T C 1e-3 NA 412.5",
        "MarkerName,Allele1,Allele2,Effect,StdErr,P-value\n\"rs6081791\",a,g,0.0040,0.0021,3e-412\n20:2040664,t,c,-1,NA,0.3"
      })
  void mutatedPackedFormats(String text) throws IOException {
    Path file = write(folder.resolve("study.txt"), text);
    assertSurvivesMutations(file, () -> Imputed.of(file, LOCUS));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ta\tb\tc\td\n1\t10\ta\tA\tG\t.\t.\t.\tGT\t0|0\t0|1\t1|1\t0|1\n1\t20\tb\tA\tG,C\t.\t.\t.\tGT:DS\t0/2:0,1\t./.:.\t1:0.9,0\t0/1:1,0\n1\t30\tc\tACAC\tAC,ACACAC\t.\t.\tRU=AC\tGT\t0|2\t1|1\t0|0\t2|2\n1\t40\td\tA\t<STR5>\t.\t.\tREF=3\tGT\t0/1\t0/0\t1/1\t0/0",
        "CHR SNP POS ALT REF p q r s\n1 a 10 G A 0 1 2 1\n1 b 20 G A 0.5 NA 2 1\n1 c 30 G A 0 0 1 2",
        "id,1:10:A:G,1:20:A:G,1:30:A:G\n1:10:A:G,1,0.5,-0.2\n1:20:A:G,0.5,1,0.1\n1:30:A:G,-0.2,0.1,1"
      })
  void mutatedPanels(String text) throws IOException {
    Path study =
        write(
            folder.resolve("study.txt"),
            "chromosome position effect_allele other_allele z",
            "1 10 G A 2",
            "1 20 G A 1");
    Path panel = write(folder.resolve("panel.txt"), text);
    assertSurvivesMutations(panel, () -> Imputed.of(study, panel));
  }

  @ParameterizedTest
  @ValueSource(strings = {"locus.bed", "locus.bim", "locus.fam"})
  void mutatedPlinkFiles(String name) throws IOException {
    Path bed = copyOfLocus();
    Path study = write(folder.resolve("study.txt"), between(TYPED, 2_040_000, 2_050_000));
    assertSurvivesMutations(folder.resolve(name), () -> Imputed.of(study, bed));
  }

  @Test
  void aMutatedBgzippedPanelIsRefusedOrUnchanged() throws IOException {
    Path study = write(folder.resolve("study.txt"), between(TYPED, 2_040_000, 2_050_000));
    byte[] original = bgzip(between(PANEL, 2_040_000, 2_055_000));
    Path panel = write(folder.resolve("panel.vcf.gz"), original);
    List<String> expected = Imputed.of(study, panel).rows();
    Random random = new Random(1);
    for (int i = 0; i < MUTATIONS; i++) {
      write(panel, mutated(original, random));
      try {
        assertThat(Imputed.of(study, panel).rows()).isEqualTo(expected);
      } catch (InputException e) {
        assertThat(e.getMessage()).contains("panel.vcf.gz");
      }
    }
  }
}
