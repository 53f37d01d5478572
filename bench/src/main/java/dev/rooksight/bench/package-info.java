/** The product beside its baselines. Start at {@link dev.rooksight.bench.Benchmarks}. */
@NullMarked
package dev.rooksight.bench;

import org.jspecify.annotations.NullMarked;
