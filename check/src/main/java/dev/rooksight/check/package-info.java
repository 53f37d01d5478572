/**
 * Test boards, and the judging of a solution on them. Start at {@link dev.rooksight.check.Checker}. A
 * board here is a {@code char[][]}, as solutions have it. This serves the command, and is not a library.
 */
@NullMarked
package dev.rooksight.check;

import org.jspecify.annotations.NullMarked;
