/** What a language must provide. Each has a folder below this one, and its driver is among the resources of that folder. */
@NullMarked
package dev.rooksight.run.language;

import org.jspecify.annotations.NullMarked;
