package org.isotrope.gwas.impute;

import org.ejml.data.DMatrixRMaj;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.View;

/** Observed variants with their correlations and their places on the LD map. */
final class Neighbourhood {
  private final Variants variants;
  private final DMatrixRMaj correlations;
  private final LdMap map;
  private final double[] places;

  Neighbourhood(Variants variants, DMatrixRMaj standardised, Algebra algebra) {
    this.variants = variants;
    correlations = algebra.gram(View.of(standardised).transpose());
    map = new LdMap(variants, correlations);
    places = map.places(variants);
  }

  /** The covariance of the observed z. */
  DMatrixRMaj covariance(Damping damping) {
    DMatrixRMaj covariance = correlations.copy();
    damping.apply(covariance, places, places, variants.dosages(0).people());
    for (int i = 0; i < variants.size(); i++) {
      covariance.unsafe_set(i, i, Damping.variance(variants.dosages(i)));
    }
    return covariance;
  }

  /** Turns the correlations with some targets, which are the columns, into covariances. */
  void damp(DMatrixRMaj withTargets, Variants targets, Damping damping) {
    damping.apply(withTargets, places, map.places(targets), variants.dosages(0).people());
  }
}
