/** The check command, and what grade shares with it. */
@NullMarked
package dev.rooksight.cli.check;

import org.jspecify.annotations.NullMarked;
