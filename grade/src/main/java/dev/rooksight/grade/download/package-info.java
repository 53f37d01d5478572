/** From a class's folder or zip to its students and their source files. */
@NullMarked
package dev.rooksight.grade.download;

import org.jspecify.annotations.NullMarked;
