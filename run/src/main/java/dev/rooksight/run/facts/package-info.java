/** What a failing run proves about the lines of a solution, with no edit. Start at {@link dev.rooksight.run.facts.RunFacts}. */
@NullMarked
package dev.rooksight.run.facts;

import org.jspecify.annotations.NullMarked;
