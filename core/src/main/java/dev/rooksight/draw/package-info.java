/** Rays as words, terminal text and SVG. */
@NullMarked
package dev.rooksight.draw;

import org.jspecify.annotations.NullMarked;
