package org.isotrope.gwas.panel;

/** What is wrong with a VCF record. {@link VcfParser} adds the file and the place. */
final class MalformedRecord extends RuntimeException {
  private static final long serialVersionUID = 1L;

  MalformedRecord(String problem) {
    super(problem);
  }
}
