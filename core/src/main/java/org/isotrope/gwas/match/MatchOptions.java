package org.isotrope.gwas.match;

import org.isotrope.gwas.Region;
import org.jspecify.annotations.Nullable;

/**
 * How a study is matched to a panel.
 *
 * @param region the rows to report, or null for all
 * @param margin how far beyond the region the panel is read
 * @param mayBeEmpty whether a region without observed variants is a piece of a larger job
 */
public record MatchOptions(
    @Nullable Region region, long margin, double minMaf, Strand strand, boolean mayBeEmpty) {}
