/** Python. */
@NullMarked
package dev.rooksight.run.language.python;

import org.jspecify.annotations.NullMarked;
