/** The result of a check, and its text. */
@NullMarked
package dev.rooksight.check.report;

import org.jspecify.annotations.NullMarked;
