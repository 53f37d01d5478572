package dev.rooksight.check.solution;

import java.util.List;

/** A way in which this machine differs from what a solution was written for. It may compile elsewhere. */
public record Mismatch(Kind kind, List<String> details) {
    public enum Kind {
        /** The detail is the version that is installed. */
        OLD_JAVA,
        /** The detail is the version that is installed. */
        OLD_GO,
        PYTHON_2,
        /** The details are their names. */
        ABSENT_PACKAGES,
        /** The details are the numbers of their lines. */
        ABSENT_IMPORTS
    }
}
