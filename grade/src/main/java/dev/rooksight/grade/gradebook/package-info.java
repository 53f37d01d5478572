/** Enters marks in Moodle's grading worksheet or Canvas's gradebook export. */
@NullMarked
package dev.rooksight.grade.gradebook;

import org.jspecify.annotations.NullMarked;
