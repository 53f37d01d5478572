/** What an exercise is: one function from values to a value, and the cases on which it is checked. */
@NullMarked
package dev.rooksight.check.exercise;

import org.jspecify.annotations.NullMarked;
