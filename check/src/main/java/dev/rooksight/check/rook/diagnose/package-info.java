/** What is tried on a solution that fails the rook, and what follows from it. Start at {@link RookExplainer}. */
@NullMarked
package dev.rooksight.check.rook.diagnose;

import org.jspecify.annotations.NullMarked;
