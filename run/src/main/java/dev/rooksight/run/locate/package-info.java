/** The search for the faulty lines: it tries edits until one passes the whole check. Start at {@link dev.rooksight.run.locate.Locator}. */
@NullMarked
package dev.rooksight.run.locate;

import org.jspecify.annotations.NullMarked;
