package org.isotrope.operation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.isotrope.operation.depth.DepthOperation;
import org.isotrope.operation.giw.GiwOperation;
import org.isotrope.operation.mrcd.MrcdOperation;
import org.isotrope.operation.whiten.WhitenOperation;
import org.isotrope.table.MemoryTable;
import org.isotrope.testing.Fixtures;
import org.isotrope.testing.Ran;
import org.junit.jupiter.api.Test;

class ConcurrentJobsTest {
  @Test
  void jobsThatRunTogetherGiveWhatTheyGiveAlone() {
    List<Supplier<double[]>> jobs = new ArrayList<>();
    for (Operation operation :
        List.of(
            new WhitenOperation(), new GiwOperation(), new MrcdOperation(), new DepthOperation())) {
      for (int seed = 0; seed < 2; seed++) {
        MemoryTable table = Fixtures.table(Fixtures.gaussian(150, 400, seed));
        jobs.add(() -> Ran.on(operation, table).numbers().data);
      }
    }
    ExecutorService threads = Executors.newFixedThreadPool(jobs.size());
    List<CompletableFuture<double[]>> started =
        jobs.stream().map(job -> CompletableFuture.supplyAsync(job, threads)).toList();
    List<double[]> together = started.stream().map(CompletableFuture::join).toList();
    threads.shutdown();
    for (int i = 0; i < jobs.size(); i++) {
      assertThat(together.get(i)).isEqualTo(jobs.get(i).get());
    }
  }
}
