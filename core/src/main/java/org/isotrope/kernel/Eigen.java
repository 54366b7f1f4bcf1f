package org.isotrope.kernel;

import org.ejml.data.DMatrixRMaj;

/**
 * The eigenvalues of a symmetric matrix, largest first, with an eigenvector in each column. The
 * vectors' signs depend on the back end.
 */
public record Eigen(double[] values, DMatrixRMaj vectors) {}
