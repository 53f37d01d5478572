/** The operators that know the rook's puzzle. Start at {@link dev.rooksight.run.edit.rook.RookOperators}. */
@NullMarked
package dev.rooksight.run.edit.rook;

import org.jspecify.annotations.NullMarked;
