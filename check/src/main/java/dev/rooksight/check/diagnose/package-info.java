/** Finds a failure, gathers evidence about it, and turns that into findings. Start at {@link dev.rooksight.check.diagnose.Checker}. */
@NullMarked
package dev.rooksight.check.diagnose;

import org.jspecify.annotations.NullMarked;
