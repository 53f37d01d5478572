/** The boards to try. Each is a {@code char[][]}, as solutions have it. */
@NullMarked
package dev.rooksight.check.rook.boards;

import org.jspecify.annotations.NullMarked;
