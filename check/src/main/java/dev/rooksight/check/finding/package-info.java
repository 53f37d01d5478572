/** The result of a check, as values. Start at {@link dev.rooksight.check.finding.Finding}. */
@NullMarked
package dev.rooksight.check.finding;

import org.jspecify.annotations.NullMarked;
