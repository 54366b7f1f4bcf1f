package org.isotrope.benchmarks.robust;

import java.io.IOException;
import java.util.List;

/**
 * False flags on clean data and the contamination study of Muthukrishnan and Nair (2023), beside
 * rrcov. The argument "full" takes more tables, and runs rrcov on the large shapes too.
 */
public final class OutliersStudy {
  private OutliersStudy() {}

  public static void main(String[] arguments) throws IOException {
    boolean full = List.of(arguments).contains("full");
    System.out.println(Flags.describePeer());
    FalseFlags.print(full);
    Contamination.print(full);
  }
}
