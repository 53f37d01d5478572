/** JavaScript, and TypeScript, which is compiled to it. */
@NullMarked
package dev.rooksight.run.language.js;

import org.jspecify.annotations.NullMarked;
