/** The operators that suit any exercise. Start at {@link dev.rooksight.run.edit.general.GeneralOperators}. */
@NullMarked
package dev.rooksight.run.edit.general;

import org.jspecify.annotations.NullMarked;
