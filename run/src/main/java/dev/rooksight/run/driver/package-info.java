/** A file as a solution, through the small program that calls it. The protocol is in {@link dev.rooksight.run.driver.DriverEvent}. */
@NullMarked
package dev.rooksight.run.driver;

import org.jspecify.annotations.NullMarked;
