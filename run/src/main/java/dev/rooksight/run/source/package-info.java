/** A solution's file and its text, whatever the language. */
@NullMarked
package dev.rooksight.run.source;

import org.jspecify.annotations.NullMarked;
