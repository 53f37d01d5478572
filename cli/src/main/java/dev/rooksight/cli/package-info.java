/** The {@code rook} command: a class for each subcommand, and what they share. It is not a library. */
@NullMarked
package dev.rooksight.cli;

import org.jspecify.annotations.NullMarked;
