package org.isotrope.gwas.panel;

import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.isotrope.gwas.panel.PanelOptions.GenotypeField;

/** The sample columns of any VCF record: several alleles, DS, missing calls and haploid samples. */
final class VcfGenotypes {
  private final int samples;
  private final int[] kept;
  private final int alts;
  private final int callField;
  private final int dosageField;

  /** The copies of each ALT allele in each sample, sample by sample; NaN if they are not known. */
  private final float[] copies;

  private final boolean[] haploid;
  private byte[] text = {};
  private int at;

  VcfGenotypes(int samples, int[] kept, int alts, String format, GenotypeField field) {
    this.samples = samples;
    this.kept = kept;
    this.alts = alts;
    List<String> keys = List.of(format.split(":", -1));
    callField = keys.indexOf("GT");
    dosageField = field == GenotypeField.GT ? -1 : keys.indexOf("DS");
    if (dosageField < 0 && (callField < 0 || field == GenotypeField.DS)) {
      throw new MalformedRecord(
          "its FORMAT lacks " + (field == GenotypeField.AUTO ? "GT and DS" : field));
    }
    copies = new float[Math.multiplyExact(samples, alts)];
    Arrays.fill(copies, Float.NaN);
    haploid = new boolean[samples];
  }

  /** Reads the columns that start at {@code start}, and gives the start of the next line. */
  int read(byte[] line, int start) {
    text = line;
    at = start;
    for (int sample = 0; sample < samples; sample++) {
      int field = 0;
      do {
        if (field == callField) {
          readCall(sample);
        } else if (field == dosageField) {
          readDosages(sample);
        } else {
          skipValue(':');
        }
        field++;
      } while (text[at++] == ':');
      at += text[at - 1] == '\r' ? 1 : 0;
      if (text[at - 1] != (sample < samples - 1 ? '\t' : '\n')) {
        throw new MalformedRecord(
            text[at - 1] == '\n' || text[at - 1] == '\t'
                ? "it does not have the header's " + samples + " samples"
                : "the genotype of sample " + (sample + 1) + " cannot be read");
      }
    }
    return at;
  }

  private void readCall(int sample) {
    // VCF 4.4 may mark the phase of the first allele too.
    at += isCallSeparator() ? 1 : 0;
    int first = readAllele(sample);
    int second = 0;
    haploid[sample] = !isCallSeparator() && first >= 0;
    if (isCallSeparator()) {
      at++;
      second = readAllele(sample);
    }
    if (isCallSeparator()) {
      throw new MalformedRecord("sample " + (sample + 1) + " has more than two alleles");
    }
    if (first >= 0 && second >= 0 && Float.isNaN(copies[sample * alts])) {
      for (int alt = 1; alt <= alts; alt++) {
        copies[sample * alts + alt - 1] = (first == alt ? 1 : 0) + (second == alt ? 1 : 0);
      }
    }
  }

  private boolean isCallSeparator() {
    return text[at] == '|' || text[at] == '/';
  }

  /** The allele's index, or −1 if it is missing. */
  private int readAllele(int sample) {
    if (text[at] == '.') {
      at++;
      return -1;
    }
    int start = at;
    int allele = 0;
    while (text[at] >= '0' && text[at] <= '9' && allele <= alts) {
      allele = 10 * allele + text[at++] - '0';
    }
    if (at == start || allele > alts) {
      throw new MalformedRecord("the GT of sample " + (sample + 1) + " is not among its alleles");
    }
    return allele;
  }

  private void readDosages(int sample) {
    for (int alt = 0; alt < alts; alt++) {
      int start = at;
      skipValue(',');
      boolean more = text[at] == ',';
      boolean missing = at == start + 1 && text[start] == '.';
      if (missing && alt == 0 && !more) {
        return;
      }
      if (more != (alt < alts - 1)) {
        throw new MalformedRecord(
            "the DS of sample " + (sample + 1) + " does not have one value for each ALT allele");
      }
      if (!missing) {
        copies[sample * alts + alt] = dosage(start, sample);
      }
      at += more ? 1 : 0;
    }
  }

  private float dosage(int start, int sample) {
    float dosage;
    try {
      dosage = JavaFloatParser.parseFloat(text, start, at - start);
    } catch (NumberFormatException e) {
      dosage = Float.NaN;
    }
    if (!(dosage > -0.01 && dosage < 2.01)) {
      throw new MalformedRecord(
          "the DS of sample " + (sample + 1) + " is not a number from 0 to 2");
    }
    return dosage;
  }

  private void skipValue(char alsoEndedBy) {
    for (byte b = text[at];
        b != alsoEndedBy && b != ':' && b != '\t' && b != '\n' && b != '\r';
        b = text[at]) {
      at++;
    }
  }

  /** The dosages of one ALT allele. A haploid sample counts double, as it does in PLINK. */
  Dosages counting(int alt) {
    float[] values = new float[kept.length];
    double counted = 0;
    int all = 0;
    for (int i = 0; i < kept.length; i++) {
      values[i] = diploid(kept[i], alt);
      if (!Float.isNaN(values[i])) {
        counted += values[i] * ploidy(kept[i]) / 2;
        all += ploidy(kept[i]);
      }
    }
    return Dosages.ofValues(values).withAlleleCounts(counted, all);
  }

  /** The summed length of both alleles, given how much longer than REF each ALT allele is. */
  Dosages summed(double[] lengths) {
    float[] values = new float[kept.length];
    double[] counted = new double[alts];
    double all = 0;
    for (int i = 0; i < kept.length; i++) {
      double sum = 0;
      for (int alt = 0; alt < alts; alt++) {
        sum += diploid(kept[i], alt) * lengths[alt];
      }
      values[i] = (float) sum;
      if (!Double.isNaN(sum)) {
        all += ploidy(kept[i]);
        for (int alt = 0; alt < alts; alt++) {
          counted[alt] += diploid(kept[i], alt) * ploidy(kept[i]) / 2;
        }
      }
    }
    Map<Double, Double> byLength = new HashMap<>(Map.of(0.0, all - Arrays.stream(counted).sum()));
    for (int alt = 0; alt < alts; alt++) {
      byLength.merge(lengths[alt], counted[alt], Double::sum);
    }
    double commonest = byLength.values().stream().mapToDouble(count -> count).max().orElse(0);
    return Dosages.ofValues(values)
        .withFrequencies(1 - byLength.getOrDefault(0.0, 0.0) / all, (all - commonest) / all);
  }

  /** Imputation servers write a haploid DS from 0 to 1; a value above 1 is already doubled. */
  private float diploid(int sample, int alt) {
    float value = copies[sample * alts + alt];
    return haploid[sample] && value <= 1 ? 2 * value : value;
  }

  private int ploidy(int sample) {
    return haploid[sample] ? 1 : 2;
  }
}
