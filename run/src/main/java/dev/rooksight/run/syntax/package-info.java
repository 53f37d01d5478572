/** A source file as tokens and statements, roughly, and in the same way for every language. Start at {@link dev.rooksight.run.syntax.ParsedFile}. Other packages see its code as a {@link dev.rooksight.run.syntax.Span}, or as a view made of spans. */
@NullMarked
package dev.rooksight.run.syntax;

import org.jspecify.annotations.NullMarked;
