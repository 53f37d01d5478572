package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Signature;
import java.util.List;

/**
 * What a learner is told of an exercise.
 *
 * @param name that by which it is chosen, or else its title
 * @param constraints sentences on what the inputs may be
 */
public record Description(String name, String title, String statement, List<String> constraints, Signature signature) {}
