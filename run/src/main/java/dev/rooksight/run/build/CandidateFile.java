package dev.rooksight.run.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One source file that holds many versions of a solution, and knows whose each line is. */
public final class CandidateFile {
    /** Errors of one kind may hide those of another, so it may take several compiles to find them all. */
    public static final int MAX_ROUNDS = 8;

    private static final int SHARED = -1;

    private final StringBuilder text = new StringBuilder();
    private final List<Integer> owners = new ArrayList<>();

    /** Adds lines that belong to no version. */
    public void add(String lines) {
        add(SHARED, lines);
    }

    /** Adds lines that go if the version is left out. */
    public void add(int version, String lines) {
        text.append(lines).append('\n');
        owners.addAll(Collections.nCopies(
                1 + (int) lines.chars().filter(c -> c == '\n').count(), version));
    }

    public String text() {
        return text.toString();
    }

    /** Whether version 0 or the shared code has one of these lines, so that leaving out the others cannot help. */
    public boolean isBroken(Collection<Integer> errorLines) {
        return !Collections.disjoint(ownersOf(errorLines), Set.of(SHARED, 0));
    }

    /**
     * Blanks the versions that have an error, all but version 0.
     *
     * @param current this file's text, after any change that moves no line
     */
    public String without(String current, Collection<Integer> errorLines) {
        Set<Integer> failed = ownersOf(errorLines);
        failed.removeAll(Set.of(SHARED, 0));
        String[] lines = current.split("\n", -1);
        for (int index = 0; index < Math.min(lines.length, owners.size()); index++) {
            lines[index] = failed.contains(owners.get(index)) ? "" : lines[index];
        }
        return String.join("\n", lines);
    }

    private Set<Integer> ownersOf(Collection<Integer> lines) {
        return lines.stream()
                .filter(line -> line >= 1 && line <= owners.size())
                .map(line -> owners.get(line - 1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
