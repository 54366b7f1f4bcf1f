package org.isotrope.benchmarks.harness;

/**
 * What a piece of work cost.
 *
 * @param cpuSeconds processor time on all threads
 * @param peakBytes the largest resident memory of the process, or NaN where that is not known
 * @param blasShare the share of all processors' time, idle or not, inside OpenBLAS, or NaN where
 *     that is not known
 */
public record Usage(double seconds, double cpuSeconds, double peakBytes, double blasShare) {}
