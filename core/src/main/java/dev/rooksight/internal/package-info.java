/** What the model and the reader share. The module does not export it, and any release may change it. */
@NullMarked
package dev.rooksight.internal;

import org.jspecify.annotations.NullMarked;
