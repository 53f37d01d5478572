/** The boards to try. Each is a {@code char[][]}, as solutions have it, and nobody changes one that it is given. */
@NullMarked
package dev.rooksight.check.boards;

import org.jspecify.annotations.NullMarked;
