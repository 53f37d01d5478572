/** A file or a shell command as a solution. Start at {@link dev.rooksight.run.Runner}. */
@NullMarked
package dev.rooksight.run;

import org.jspecify.annotations.NullMarked;
