/** Java. Its driver is {@link dev.rooksight.run.language.java.JavaDriver}. */
@NullMarked
package dev.rooksight.run.language.java;

import org.jspecify.annotations.NullMarked;
