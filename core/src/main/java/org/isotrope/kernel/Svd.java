package org.isotrope.kernel;

import org.ejml.data.DMatrixRMaj;

/** A thin decomposition U·diag(values)·Vᵀ, largest singular value first. */
public record Svd(DMatrixRMaj left, double[] values, DMatrixRMaj right) {}
