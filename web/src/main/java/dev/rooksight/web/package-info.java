/**
 * The page. {@link dev.rooksight.web.Page} writes it; {@link dev.rooksight.web.Editor} runs in it,
 * compiled to JavaScript with the parts of the library that it uses. This is not a library itself.
 */
@NullMarked
package dev.rooksight.web;

import org.jspecify.annotations.NullMarked;
