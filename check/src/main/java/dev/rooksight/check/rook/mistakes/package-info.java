/** The mistakes that have names. One method owns each: its name, its words and its model. */
@NullMarked
package dev.rooksight.check.rook.mistakes;

import org.jspecify.annotations.NullMarked;
