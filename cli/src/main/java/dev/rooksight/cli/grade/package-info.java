/** The command {@code grade}, and the writers of its marks and pages. */
@NullMarked
package dev.rooksight.cli.grade;

import org.jspecify.annotations.NullMarked;
