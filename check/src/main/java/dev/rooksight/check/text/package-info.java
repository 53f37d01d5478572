/** Lists, wrapping and escaping for any text that people read. */
@NullMarked
package dev.rooksight.check.text;

import org.jspecify.annotations.NullMarked;
