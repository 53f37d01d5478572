/**
 * The rook's pages. {@link BoardView} draws the board in a report, and {@link Page} writes a board's own page. {@link Editor} runs
 * in the latter, compiled to JavaScript with the parts of the library that it uses.
 */
@NullMarked
package dev.rooksight.web.rook;

import org.jspecify.annotations.NullMarked;
