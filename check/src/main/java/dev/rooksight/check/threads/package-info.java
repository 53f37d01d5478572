/** The one way in which work is put on other threads. */
@NullMarked
package dev.rooksight.check.threads;

import org.jspecify.annotations.NullMarked;
