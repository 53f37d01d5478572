/** Reads Moodle's grading worksheet or Canvas's gradebook export, and makes the file of marks to import. */
@NullMarked
package dev.rooksight.grade.gradebook;

import org.jspecify.annotations.NullMarked;
