/** A result in words: a sentence for each finding, and the report for a terminal. */
@NullMarked
package dev.rooksight.check.report;

import org.jspecify.annotations.NullMarked;
