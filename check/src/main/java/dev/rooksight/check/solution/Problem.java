package dev.rooksight.check.solution;

import java.util.List;

/** Why a check cannot go on, where no one input is to blame. */
public sealed interface Problem {
    default Verdict verdict() {
        return Verdict.UNRUNNABLE;
    }

    /** What the compiler or the runtime said about it. */
    default List<Diagnostic> errors() {
        return List.of();
    }

    /** With no mismatch, the errors are the solution's own. */
    record DoesNotCompile(@Override List<Diagnostic> errors, List<Mismatch> mismatches) implements Problem {}

    /** The errors are what went wrong as the file was loaded, if anything did. */
    record NoMethod(String method, @Override List<Diagnostic> errors) implements Problem {}

    /** It defines the method, but that cannot be called with an input. The words of each error are a signature that it has. */
    record WrongSignature(String method, @Override List<Diagnostic> errors, String expected) implements Problem {}

    /** The comment that sets its task, on this line, cannot be followed. The reason is a phrase. */
    record BadTaskLine(int line, String reason) implements Problem {}

    /** The installation completes the words "install it with". */
    record NotInstalled(String language, String program, String installation) implements Problem {}

    /** The program is there, but fails before it is given any solution. */
    record BrokenToolchain(String language, String program, String printed, String installation) implements Problem {}

    /** No one input timed out, but all of them together would take hours. */
    record TooSlow(long nanosPerInput) implements Problem {
        @Override
        public Verdict verdict() {
            return Verdict.TIMEOUT;
        }
    }

    /** A problem that only the code which met it can describe, such as a file that cannot be read. */
    record Other(
            @Override Verdict verdict,
            String sentences,
            @Override List<Diagnostic> errors) implements Problem {}
}
