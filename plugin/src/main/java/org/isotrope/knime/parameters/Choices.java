package org.isotrope.knime.parameters;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.isotrope.operation.Setting;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/**
 * Offers a setting's choices. A dialog stores them as the command line spells them, so a flow
 * variable takes the same words. A subclass also names its field for {@link Condition}.
 */
public abstract class Choices implements StringChoicesProvider, ParameterReference<String> {
  /** The choice that takes the setting's value from a second field, whose key starts "fixed-". */
  public static final String FIXED = "fixed";

  /** The choice that leaves a setting unset. A drop-down cannot show empty text as chosen. */
  public static final String NONE = "<none>";

  // Words that a capital first letter does not spell properly.
  private static final String SPELLINGS =
      "PCA ZCA MRCD RRMD OAS Euclidean Cholesky GT DS GWAS SSF Catalog VCF PLINK1 PLINK2 REGENIE HTP SAIGE BOLT LMM METAL COJO LDSC FinnGen fastGWA";

  private final List<String> ids;

  protected Choices(List<String> ids) {
    this.ids = ids;
  }

  protected Choices(Setting<?> setting) {
    this(setting.choices());
  }

  @Override
  public List<StringChoice> computeState(NodeParametersInput input) {
    return ids.stream().map(id -> new StringChoice(id, label(id))).toList();
  }

  protected String label(String id) {
    String label =
        Arrays.stream(id.split("-")).map(Choices::spell).collect(Collectors.joining(" "));
    return Character.toUpperCase(label.charAt(0)) + label.substring(1);
  }

  private static String spell(String word) {
    return Arrays.stream(SPELLINGS.split(" "))
        .filter(word::equalsIgnoreCase)
        .findFirst()
        .orElse(word);
  }
}
