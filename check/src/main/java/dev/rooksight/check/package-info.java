/** Checks a solution from a test. Start at {@link dev.rooksight.check.RookCheck}. */
@NullMarked
package dev.rooksight.check;

import org.jspecify.annotations.NullMarked;
