package org.isotrope.robust;

import org.isotrope.kernel.Algebra;

/**
 * The outcome of the search on standardised data, with what the outlier test needs of it.
 *
 * @param targetCorrelation the correlation in the target: 0 for the identity
 * @param conspicuous the rows that lie far out in some one-dimensional projection
 */
record CentralRows(
    RowSet subset, double rho, double targetCorrelation, RowSet conspicuous, SearchSpace space) {
  static CentralRows find(Standardised data, int h, MrcdOptions options, Algebra algebra) {
    double r = options.target() == Target.EQUICORRELATION ? Equicorrelation.estimate(data) : 0;
    SearchSpace space = new SearchSpace(Equicorrelation.whiten(data, r), h, algebra);
    Starts starts = new Starts(space);
    Regularisation regularisation = new Regularisation(space, options, h);
    SubsetSearch.Solution solution = SubsetSearch.run(space, starts, regularisation, h);
    regularisation.requireRegular(solution.subset());
    return new CentralRows(solution.subset(), solution.rho(), r, starts.conspicuous(), space);
  }
}
