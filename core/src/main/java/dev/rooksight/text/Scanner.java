package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import java.util.ArrayDeque;

/** The third stage of reading: finds one notation's boards among the lines. It judges nothing. */
abstract class Scanner {
    final ArrayDeque<Finding> findings = new ArrayDeque<>();

    abstract void scan(Line line);

    abstract void finish();

    /** Whether the input so far is in this notation, though perhaps no board is complete. */
    abstract boolean showsNotation();

    final void refuse(Fault fault) {
        findings.add(new Finding.Refusal(fault));
    }
}
