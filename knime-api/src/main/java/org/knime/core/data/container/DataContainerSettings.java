package org.knime.core.data.container;

public final class DataContainerSettings {
  public static native Builder builder();

  public interface Builder {
    Builder withInitializedDomain(boolean on);

    Builder withCheckDuplicateRowKeys(boolean on);

    Builder withDomainUpdate(boolean on);

    DataContainerSettings build();
  }
}
