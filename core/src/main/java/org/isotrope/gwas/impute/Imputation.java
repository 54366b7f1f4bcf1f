package org.isotrope.gwas.impute;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.isotrope.gwas.match.Strand;

/**
 * The values that a run used. Given back as options, they reproduce its rows in any region.
 *
 * @param lambda for the published method, the median over the windows; NaN if there was none
 * @param swaps the matched rows whose effect allele is the panel's REF
 * @param belowMinR2 the imputed variants that were left out
 */
public record Imputation(
    double lambda,
    OptionalInt taper,
    int window,
    int flank,
    OptionalDouble errorScale,
    Strand strand,
    long strandFlips,
    long swaps,
    int panelSamples,
    long belowMinR2) {}
