/** An exercise that is described by data: a statement, a signature, and inputs with the answers of a model solution. */
@NullMarked
package dev.rooksight.check.described;

import org.jspecify.annotations.NullMarked;
