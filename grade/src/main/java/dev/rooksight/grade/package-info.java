/** From a student to a mark. Start at {@link dev.rooksight.grade.Grader}. */
@NullMarked
package dev.rooksight.grade;

import org.jspecify.annotations.NullMarked;
