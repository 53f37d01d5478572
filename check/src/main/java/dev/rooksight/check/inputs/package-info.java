/** What an exercise's inputs may be, and the inputs that are made from that: to check on, and to shrink a failing one. */
@NullMarked
package dev.rooksight.check.inputs;

import org.jspecify.annotations.NullMarked;
