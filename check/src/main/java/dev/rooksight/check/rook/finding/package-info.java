/** What a report on the rook can say and draw, as values, and the words for each. */
@NullMarked
package dev.rooksight.check.rook.finding;

import org.jspecify.annotations.NullMarked;
