package dev.rooksight.run.exercise;

/** A mistake in an exercise. It is never a verdict on a solution. */
public final class ExerciseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ExerciseException(String message) {
        super(message);
    }

    ExerciseException(Object file, int line, String cause) {
        super(file + ", line " + line + ": " + cause);
    }
}
