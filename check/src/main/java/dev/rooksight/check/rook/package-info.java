/** The rook as an exercise. All that is particular to it is here and in the packages below. Start at {@link RookExercise}. */
@NullMarked
package dev.rooksight.check.rook;

import org.jspecify.annotations.NullMarked;
