/** A shell command as a solution. */
@NullMarked
package dev.rooksight.run.command;

import org.jspecify.annotations.NullMarked;
