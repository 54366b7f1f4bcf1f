package org.isotrope.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.base.Words;
import org.isotrope.benchmarks.gwas.TiledGenome;
import org.isotrope.benchmarks.harness.Command;
import org.isotrope.benchmarks.harness.Workspace;
import org.isotrope.kernel.Matrices;
import org.isotrope.operation.Inputs;
import org.isotrope.operation.MemoryOutputs;
import org.isotrope.operation.Operation;
import org.isotrope.operation.Settings;
import org.isotrope.operation.impute.ImputeOperation;
import org.isotrope.operation.impute.ImputeSettings;
import org.isotrope.table.MemoryTable;

/** The imputer's methods, and each format of panel and of summary statistics. */
final class ImputeFamilies {
  private static final Operation IMPUTE = new ImputeOperation();
  private static final List<Feature> DEFAULTS = List.of(Feature.of(IMPUTE));
  private static final int MEGABASES = 7;
  private static final int STUDY_ROWS = 400_000;

  private ImputeFamilies() {}

  static List<Family> all() throws IOException {
    List<Family> families = new ArrayList<>();
    families.add(
        panel(
            "impute",
            PanelFormat.INDEXED_VCF,
            List.of(
                Feature.of(IMPUTE).reported(),
                Feature.of(IMPUTE, "method", "published"),
                Feature.of(IMPUTE, "method", "published", "lambda", "ledoit-wolf"),
                Feature.of(IMPUTE, "method", "published", "rank", "50"),
                Feature.of(IMPUTE, "region", "20:3000000-3500000"))));
    for (PanelFormat format : PanelFormat.values()) {
      families.add(panel("panel-" + Words.label(format), format, DEFAULTS));
    }
    for (SumstatsTemplate format : SumstatsTemplate.all()) {
      families.add(
          new Family(
              "sumstats-" + format.name(),
              String.format(Locale.ROOT, "%,d rows of %s, 1 Mb", STUDY_ROWS, format.name()),
              workspace -> {
                TiledGenome genome = TiledGenome.write(workspace.folder(), 1);
                return material(
                    format.write(genome, STUDY_ROWS, workspace.file("study.txt")), genome.panel());
              },
              DEFAULTS));
    }
    return families;
  }

  /** The command at its defaults. */
  static Command command(TiledGenome genome, Workspace workspace) {
    return Feature.of(IMPUTE).command(material(genome.sumstats(), genome.panel()), workspace);
  }

  /** The z that the published method imputes in a region, in the panel's order. */
  static DMatrixRMaj published(TiledGenome genome, String region) {
    MemoryOutputs outputs = new MemoryOutputs(List.of(ImputeSettings.VARIANTS));
    Settings settings =
        Settings.of(IMPUTE)
            .with("panel", genome.panel().toString())
            .with("method", "published")
            .with("region", region);
    IMPUTE.run(
        Inputs.NONE.with(ImputeSettings.SUMSTATS, genome.sumstats()),
        settings,
        outputs,
        Job.quiet());
    MemoryTable table = outputs.table(ImputeSettings.VARIANTS);
    List<String> sources = table.texts("source");
    return Matrices.column(
        Matrices.pick(
            table.numbers("z"),
            IntStream.range(0, table.size())
                .filter(row -> sources.get(row).equals("imputed"))
                .toArray()));
  }

  private static Family panel(String id, PanelFormat format, List<Feature> features) {
    return new Family(
        id,
        MEGABASES + " Mb of " + Words.label(format),
        workspace -> {
          TiledGenome genome = TiledGenome.write(workspace.folder(), MEGABASES);
          return material(genome.sumstats(), format.convert(genome.panel(), workspace));
        },
        features);
  }

  private static Material material(Path sumstats, Path panel) {
    return new Material(
        Inputs.NONE.with(ImputeSettings.SUMSTATS, sumstats),
        List.of(sumstats),
        Map.of("panel", panel.toString()));
  }
}
