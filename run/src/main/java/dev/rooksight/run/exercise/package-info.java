/** Reads an exercise from a teacher's file or a handout, and gets its answers from the model solution. */
@NullMarked
package dev.rooksight.run.exercise;

import org.jspecify.annotations.NullMarked;
