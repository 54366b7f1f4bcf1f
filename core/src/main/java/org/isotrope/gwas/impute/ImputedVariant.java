package org.isotrope.gwas.impute;

import org.isotrope.gwas.panel.PanelVariant;
import org.isotrope.gwas.sumstats.Association;

/**
 * One row of the result, stated for the panel's ALT allele. NaN is a missing value.
 *
 * @param id the panel's id, or else the study's
 * @param association the study's result or the imputed one, whose sample size is the effective one
 * @param r2 1 for an observed variant
 * @param predicted z as the other variants predict it
 * @param predictionError the standard deviation of that prediction's error
 */
public record ImputedVariant(
    PanelVariant variant,
    String id,
    boolean observed,
    boolean ldOutlier,
    Association association,
    double pValue,
    double negLog10P,
    double r2,
    double predicted,
    double predictionError) {}
