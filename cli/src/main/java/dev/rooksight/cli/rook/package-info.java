/** The rook's own commands, {@code count}, {@code explain} and {@code generate}, and the options and order of its follow-ups. */
@NullMarked
package dev.rooksight.cli.rook;

import org.jspecify.annotations.NullMarked;
