/** From a solution to a report. Start at {@link dev.rooksight.check.diagnose.Checker}. */
@NullMarked
package dev.rooksight.check.diagnose;

import org.jspecify.annotations.NullMarked;
