package dev.rooksight.run.edit;

import dev.rooksight.run.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A small edit of one file.
 *
 * @param file its index among the solution's files
 * @param parts what is done at each place
 */
public record Edit(int file, Likelihood likelihood, List<Part> parts) {
    /**
     * Changes that only make sense together.
     *
     * @param operator the name of the one that offered them
     */
    public record Part(String operator, List<Change> changes) {}

    /** Fewest lines, then the likeliest slip. Where a line and its copy could each be changed, the copy is to blame. Last, the least new text. */
    public static final Comparator<Edit> PLAINEST = Comparator.comparingInt(Edit::size)
            .thenComparing(Edit::likelihood)
            .thenComparingInt(edit -> edit.parts.size())
            .thenComparingInt(edit -> -edit.lines().stream().reduce(0, Math::max))
            .thenComparingInt(edit ->
                    edit.changes().mapToInt(change -> change.text().length()).sum());

    /** Leaves every file as it is. */
    public static final Edit NOTHING = new Edit(0, Likelihood.COMMON, List.of());

    private Stream<Change> changes() {
        return parts.stream().flatMap(part -> part.changes.stream());
    }

    /** The lines that it blames, ascending. */
    public List<Integer> lines() {
        return changes()
                .flatMap(change -> change.lines().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** How many lines it changes or adds. */
    public int size() {
        return (int) changes()
                .flatMap(change -> change.lines().stream().limit(change.addsStatement() ? 1 : Long.MAX_VALUE))
                .distinct()
                .count();
    }

    /** An edit for each of its parts. */
    public List<Edit> split() {
        return parts.stream()
                .map(part -> new Edit(file, likelihood, List.of(part)))
                .toList();
    }

    /** The lines between which it adds a statement, if it takes nothing away. */
    public Optional<List<Integer>> gap() {
        return changes()
                .filter(change -> change.addsStatement() && changes().allMatch(other -> other.start() == other.end()))
                .map(Change::lines)
                .findFirst();
    }

    /** Both at once; none if they are in different files, or touch the same text. */
    public Optional<Edit> and(Edit other) {
        if (parts.isEmpty()) {
            return Optional.of(other);
        } else if (file != other.file
                || changes().anyMatch(change -> other.changes().anyMatch(change::overlaps))) {
            return Optional.empty();
        }
        Likelihood rarer = Collections.max(List.of(likelihood, other.likelihood));
        return Optional.of(new Edit(
                file, rarer, Stream.concat(parts.stream(), other.parts.stream()).toList()));
    }

    public Edit without(Collection<Part> unwanted) {
        return new Edit(
                file,
                likelihood,
                parts.stream().filter(part -> !unwanted.contains(part)).toList());
    }

    /** The solution's files, with this edit made. */
    public List<Source> applyTo(List<Source> files) {
        StringBuilder text = new StringBuilder(files.get(file).text());
        changes()
                .sorted(Comparator.comparingInt(Change::start)
                        .thenComparingInt(Change::end)
                        .reversed())
                .forEach(change -> text.replace(change.start(), change.end(), change.text()));
        List<Source> edited = new ArrayList<>(files);
        edited.set(file, new Source(files.get(file).file(), text.toString()));
        return edited;
    }
}
