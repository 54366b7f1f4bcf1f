package org.isotrope.operation;

import java.util.List;

/**
 * How an operation presents itself.
 *
 * @param name the subcommand, and the kind of its models
 * @param title the node's name
 * @param purpose one sentence
 * @param example arguments of a command that runs from the project's root
 * @param inputs required ports first, in the order of the command's arguments
 * @param outputs the tables, the main one first
 * @param fitsModel whether the result has a model
 */
public record Description(
    String name,
    String title,
    String purpose,
    String example,
    List<Port> inputs,
    List<Port> outputs,
    boolean fitsModel) {}
