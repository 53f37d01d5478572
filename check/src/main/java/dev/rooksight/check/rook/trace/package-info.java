/** What a solution's reads of the board show. */
@NullMarked
package dev.rooksight.check.rook.trace;

import org.jspecify.annotations.NullMarked;
