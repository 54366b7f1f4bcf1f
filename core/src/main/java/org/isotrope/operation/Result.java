package org.isotrope.operation;

import java.util.Optional;
import java.util.function.Supplier;
import org.isotrope.model.Model;

/**
 * What a run gives besides its tables. The model and the report cost nothing until asked for.
 *
 * @param report one HTML page that needs no network
 */
public record Result(Summary summary, Optional<Supplier<Model>> model, Supplier<String> report) {}
