/** Text to boards and back: arrays, grids and FEN. */
@NullMarked
package dev.rooksight.text;

import org.jspecify.annotations.NullMarked;
