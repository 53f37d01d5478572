/** A class and a driver for each language. Start at {@link dev.rooksight.run.language.Language}. */
@NullMarked
package dev.rooksight.run.language;

import org.jspecify.annotations.NullMarked;
