/**
 * The pages. {@link dev.rooksight.web.ReportPage} writes a check's, and {@link dev.rooksight.web.Page} a board's.
 * {@link dev.rooksight.web.Editor} runs in the latter, compiled to JavaScript with the parts of the library that
 * it uses. This is not a library itself.
 */
@NullMarked
package dev.rooksight.web;

import org.jspecify.annotations.NullMarked;
