/** All that the checker knows of a solution. Start at {@link dev.rooksight.check.solution.Solution}. */
@NullMarked
package dev.rooksight.check.solution;

import org.jspecify.annotations.NullMarked;
