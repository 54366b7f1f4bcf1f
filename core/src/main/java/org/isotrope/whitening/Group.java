package org.isotrope.whitening;

/**
 * The rows of one trial, subject or stacked matrix.
 *
 * @param weight its weight in the mean; only the ratios of the weights matter
 */
public record Group(String name, int[] rows, double weight) {
  String title() {
    return "Group \"" + name + "\"";
  }
}
