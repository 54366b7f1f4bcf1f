package org.isotrope.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.isotrope.testing.Fixtures.difference;
import static org.isotrope.testing.Fixtures.gaussian;

import java.util.Arrays;
import org.ejml.dense.row.CommonOps_DDRM;
import org.isotrope.base.Backend;
import org.isotrope.base.Job;
import org.isotrope.kernel.Algebra;
import org.isotrope.kernel.View;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpectrumTest {
  private final Algebra algebra = Algebra.forWork(Job.quiet().withBackend(Backend.OPENBLAS), 0);

  @ParameterizedTest
  @CsvSource({"700,900,20,900", "900,700,20,700", "1400,1500,1,1500", "700,900,20,7"})
  void thePartialSpectrumIsTheTopOfTheWholeOne(int n, int p, int count, int rank) {
    View z = View.of(algebra.multiply(gaussian(n, rank, 1), gaussian(rank, p, 2)));
    Spectrum whole = Spectrum.of(z, n, algebra);
    Spectrum partial = Spectrum.partial(z, n, count, algebra);
    assertThat(partial.rank()).isEqualTo(Math.min(count, rank));
    assertThat(partial.values())
        .containsExactly(
            Arrays.copyOf(whole.values(), partial.rank()), within(1e-6 * whole.values()[0]));
    assertThat(
            difference(
                algebra.gram(View.of(partial.vectors())), CommonOps_DDRM.identity(partial.rank())))
        .isLessThan(1e-8);
    assertThat(algebra.job().warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"30,8", "8,30"})
  void bothBackEndsGiveTheSameSigns(int n, int p) {
    View z = View.of(gaussian(n, p, 3));
    Algebra portable = Algebra.forWork(Job.quiet().withBackend(Backend.EJML), 0);
    assertThat(
            difference(Spectrum.of(z, n, algebra).vectors(), Spectrum.of(z, n, portable).vectors()))
        .isLessThan(1e-10);
  }
}
