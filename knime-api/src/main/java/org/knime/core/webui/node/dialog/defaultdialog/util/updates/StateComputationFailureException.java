package org.knime.core.webui.node.dialog.defaultdialog.util.updates;

public class StateComputationFailureException extends Exception {}
