package org.isotrope.robust;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.ejml.data.DMatrixRMaj;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.Matrices;

/** Builds the outlier test from an MRCD subset. */
final class Calibration {
  /** The reweighted fit needs some weight on both its parts. */
  private static final double LEAST_RHO = 1e-6;

  private static final double MOST_RHO = 0.999;

  private Calibration() {}

  static Outliers of(
      DMatrixRMaj data, RobustScaling scaling, CentralRows central, MrcdOptions options, Job job) {
    Optional<Replicates> replicates = Replicates.find(central.space());
    if (replicates.isEmpty()) {
      return ofDistinctRows(data, scaling, central, job);
    }
    DMatrixRMaj distinct = Matrices.pickRows(data, replicates.get().distinct().indices());
    int h =
        options
            .withH(Math.max(0.5, (double) central.subset().size() / data.numRows))
            .subsetSize(distinct.numRows);
    CentralRows among =
        CentralRows.find(scaling.standardised(distinct), h, options, Mrcd.algebra(distinct, job));
    Outliers outliers = ofDistinctRows(distinct, scaling, among, job);
    return new Outliers(
        replicates.get().distances2(outliers, data, job),
        outliers.referenceRows(),
        data.numRows - distinct.numRows,
        outliers.test());
  }

  private static Outliers ofDistinctRows(
      DMatrixRMaj data, RobustScaling scaling, CentralRows central, Job job) {
    Algebra algebra = Mrcd.algebra(data, job);
    Standardised robust = scaling.standardised(data);
    double rho = Math.min(Math.max(central.rho(), LEAST_RHO), MOST_RHO);
    AtomicInteger fits = new AtomicInteger();
    Reweighting.Result result =
        Reweighting.run(
            rows -> {
              job.progress(1 - Math.pow(0.7, fits.getAndIncrement()), "Calibrating the flags");
              return new ReferenceFit(robust, scaling, rows, rho, algebra);
            },
            central.subset(),
            central.conspicuous());
    ReferenceFit fit = result.fit();
    OutlierTest test =
        new OutlierTest(fit.covariance(algebra), fit.oddsPerDistance(), result.distribution());
    return new Outliers(
        test.raised(fit.distances(), fit.leadingPValues()), fit.rows().size(), 0, test);
  }
}
