package dev.rooksight.run.edit;

import com.github.difflib.DiffUtils;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Span;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that exist for a file: those that it declares, and those of its language. One of them may replace a misspelt name. */
public final class Names {
    /** The share of their letters that two names must have in common. A library has so many that it must be higher there. */
    private static final double NEAR_OWN = 0.65;

    private static final double NEAR_LIBRARY = 0.75;

    /** Nobody types a longer one. */
    private static final int MAX_LENGTH = 64;

    /** For each, the lines that seem to declare it. */
    private final Map<String, Set<Integer>> own;

    private final Set<String> library;

    public Names(ParsedFile file, Set<String> library) {
        own = file.declaredNames()
                .collect(Collectors.groupingBy(
                        Span::text, LinkedHashMap::new, Collectors.mapping(Span::line, Collectors.toSet())));
        this.library = new TreeSet<>(library);
        this.library.addAll(file.syntax().keywords());
    }

    public boolean isOwn(String name) {
        return own.containsKey(name);
    }

    public boolean isOfLibrary(String name) {
        return library.contains(name);
    }

    /** What may have been meant by a name on a line. None if it is known from elsewhere, and so is spelt rightly. */
    public Optional<String> nearest(String name, int line) {
        boolean isDeclaredElsewhere = own.getOrDefault(name, Set.of()).stream().anyMatch(other -> other != line);
        if (isDeclaredElsewhere || isOfLibrary(name) || name.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        return Stream.concat(near(name, own.keySet(), NEAR_OWN), near(name, library, NEAR_LIBRARY))
                .max(Comparator.<String>comparingDouble(other -> likenessInAnyCase(name, other))
                        .thenComparingDouble(other -> likeness(name, other)));
    }

    private static Stream<String> near(String name, Set<String> others, double least) {
        return others.stream()
                .filter(other -> !other.equals(name) && other.length() <= MAX_LENGTH)
                .filter(other -> likenessInAnyCase(name, other) >= least);
    }

    private static double likenessInAnyCase(String one, String other) {
        return likeness(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
    }

    /** From 0 to 1. */
    private static double likeness(String one, String other) {
        int unmatched = DiffUtils.diff(letters(one), letters(other)).getDeltas().stream()
                .mapToInt(delta -> delta.getSource().size() + delta.getTarget().size())
                .sum();
        return 1 - (double) unmatched / (one.length() + other.length());
    }

    private static List<Integer> letters(String name) {
        return name.chars().boxed().toList();
    }
}
