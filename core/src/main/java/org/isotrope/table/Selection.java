package org.isotrope.table;

import java.util.List;

/** The columns to read, by index and in the order wanted. Any column can be read as text. */
public record Selection(List<Integer> numbers, List<Integer> texts) {}
