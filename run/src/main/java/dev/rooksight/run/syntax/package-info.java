/** A source file as tokens and statements, roughly, and in the same way for every language. Start at {@link dev.rooksight.run.syntax.ParsedFile}. */
@NullMarked
package dev.rooksight.run.syntax;

import org.jspecify.annotations.NullMarked;
