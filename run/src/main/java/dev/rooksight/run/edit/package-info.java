/** The small edits that are tried on a wrong solution. Start at {@link dev.rooksight.run.edit.Edits}. */
@NullMarked
package dev.rooksight.run.edit;

import org.jspecify.annotations.NullMarked;
