package org.knime.core.webui.page;

public final class FromFilePage extends Page {}
