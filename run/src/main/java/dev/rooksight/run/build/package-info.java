/** What compilers have in common. */
@NullMarked
package dev.rooksight.run.build;

import org.jspecify.annotations.NullMarked;
