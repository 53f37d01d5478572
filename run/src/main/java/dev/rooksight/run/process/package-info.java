/** Processes, their limits and their clean-up, whatever they run. */
@NullMarked
package dev.rooksight.run.process;

import org.jspecify.annotations.NullMarked;
