/** C and C++. */
@NullMarked
package dev.rooksight.run.language.c;

import org.jspecify.annotations.NullMarked;
