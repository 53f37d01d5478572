package dev.rooksight.grade.gradebook;

/** A gradebook cannot be filled. The message says why, and what to do. */
public final class GradebookException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GradebookException(String message) {
        super(message);
    }
}
