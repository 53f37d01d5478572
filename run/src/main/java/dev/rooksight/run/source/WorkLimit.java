package dev.rooksight.run.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Bounds the work that this thread does on someone else's files, until it is closed. A step is a look at one character, or
 * takes about as long. Work that may grow faster than the files do must count its steps. With no limit open, none are counted.
 */
public final class WorkLimit implements AutoCloseable {
    /** The steps are used up. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The steps of a small job that makes objects or asks the system, such as looking for a file. */
    public static final int SMALL_JOB = 200;

    private static final ThreadLocal<WorkLimit> OPEN = new ThreadLocal<>();

    private long stepsLeft;

    private WorkLimit(long steps) {
        stepsLeft = steps;
    }

    public static WorkLimit open(long steps) {
        WorkLimit limit = new WorkLimit(steps);
        OPEN.set(limit);
        return limit;
    }

    /** A matcher that counts each character that it looks at, and so cannot backtrack for ever. */
    public static Matcher matcher(Pattern pattern, String text) {
        WorkLimit limit = OPEN.get();
        return pattern.matcher(limit == null ? text : new Counted(text, limit));
    }

    public static void spend(long steps) {
        WorkLimit limit = OPEN.get();
        if (limit != null) {
            limit.take(steps);
        }
    }

    private void take(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new Exceeded();
        }
    }

    @Override
    public void close() {
        OPEN.remove();
    }

    private record Counted(String text, WorkLimit limit) implements CharSequence {
        @Override
        public char charAt(int index) {
            limit.take(1);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
