package dev.rooksight.check.solution;

import java.util.Comparator;

/**
 * A line of a solution's source, counted from 1.
 *
 * @param file the name of a helper file; empty for the solution's own file
 */
public record Location(String file, int line) implements Comparable<Location> {
    /** A line of the solution's own file. */
    public static Location of(int line) {
        return new Location("", line);
    }

    public boolean isOwn() {
        return file.isEmpty();
    }

    /** Whether it names a line at all. */
    public boolean isKnown() {
        return line > 0;
    }

    /** The solution's own lines come first. */
    @Override
    public int compareTo(Location other) {
        return Comparator.comparing(Location::file)
                .thenComparingInt(Location::line)
                .compare(this, other);
    }
}
