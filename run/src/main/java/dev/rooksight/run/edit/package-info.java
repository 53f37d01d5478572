/** Lists the small edits that operators offer for a wrong solution. Nothing is run here. Start at {@link dev.rooksight.run.edit.Edits}. */
@NullMarked
package dev.rooksight.run.edit;

import org.jspecify.annotations.NullMarked;
