/** Rust. */
@NullMarked
package dev.rooksight.run.language.rust;

import org.jspecify.annotations.NullMarked;
