/** Boards and the rules. Start at {@link dev.rooksight.RookCaptures} or {@link dev.rooksight.Rules}. */
@NullMarked
package dev.rooksight;

import org.jspecify.annotations.NullMarked;
