/** Go. */
@NullMarked
package dev.rooksight.run.language.go;

import org.jspecify.annotations.NullMarked;
