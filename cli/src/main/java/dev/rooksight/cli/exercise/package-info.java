/** Choosing what a solution is for: the rook or another exercise. Also the command that shows an exercise, and what to try next. */
@NullMarked
package dev.rooksight.cli.exercise;

import org.jspecify.annotations.NullMarked;
