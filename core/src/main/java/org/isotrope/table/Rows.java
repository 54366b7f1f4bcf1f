package org.isotrope.table;

import java.util.List;

/**
 * Rows that were read from a host's table. The reader hands them over: it keeps no reference.
 *
 * @param names what the user calls each row: its id, its first label or its number
 */
public record Rows(List<String> names, Batch cells) {}
