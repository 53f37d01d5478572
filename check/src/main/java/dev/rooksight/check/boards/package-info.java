/** The boards to try. Each is a {@code char[][]}, as solutions have it. */
@NullMarked
package dev.rooksight.check.boards;

import org.jspecify.annotations.NullMarked;
