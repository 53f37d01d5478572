package dev.rooksight.grade.gradebook;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A student in a gradebook.
 *
 * @param index the row's place in the file
 * @param name for a message, and never for matching
 * @param maximum what a score of 100 comes to, if the file says
 */
public record Row(
        int index, String id, String name, @Nullable BigDecimal maximum) {}
