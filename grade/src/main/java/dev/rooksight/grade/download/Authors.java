package dev.rooksight.grade.download;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells from their names whether several solutions may be several people's, and not one person's versions. */
public final class Authors {
    /** What one person calls their own files and folders. Any other word may be somebody's name. */
    private static final Pattern COMMON_WORD = Pattern.compile(
            "(?:solutions?|soln?|answer|main|index|app|lib|src|code|work"
                    + "|java|python|py|(?:java|type)script|js|ts|c|cpp|go|rust|rs|zip|tar|gz|txt|ipynb|untitled"
                    + "|rooks?|captures?|num|available|leetcode|lc|hw|homework|lab|assignment|exercise|task|problem|project|part|submission"
                    + "|my|old|new|final|draft|copy|of|backup|bak|first|second|third|last|try|attempt|version|v|starter|template"
                    + "|fixed|right|wrong|good|bad|correct|broken|better|best|fast|slow|simple|alt|other|extra|bonus"
                    + "|brute|force|bruteforce|naive|optimi[sz]ed|optimal|recursive|iterative|loops?|revised|updated?|improved|clean|short)\\d*");

    private static final Pattern SECTION = Pattern.compile(
            "(?i)(?:sec|section|group|class|period|cohort|block|tutorial|lab|room|morning|afternoon|evening"
                    + "|(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?:[\\W_]+\\w+|\\d+\\w?|\\w?)");

    /** Such as B, P8 or 10A, which may be a section's or a student's. */
    private static final Pattern CODE = Pattern.compile("[A-Z]|[A-Z]{1,2}\\d{1,2}|\\d{1,2}[A-Z]");

    /** In a file's name, one letter from a to z or a short number tells versions apart, and is nobody's name. */
    private static final Pattern WORD = Pattern.compile("(?![a-z]$).*\\p{L}.*");

    private static final Pattern STUDENT_NUMBER = Pattern.compile("\\d{3,}");

    private Authors() {}

    /**
     * Takes the paths of the files that define the method, and of all the files.
     *
     * @param task the names of the exercise and its method, after which anybody may name a file
     */
    public static boolean mayDiffer(Student student, String task, List<String> solutions, List<String> all) {
        if (student.isOnePerson()) {
            return false;
        }
        List<String> own = uncommon(student.name() + " " + task + " " + task.toLowerCase(Locale.ROOT));
        if (SECTION.matcher(student.name()).matches()) {
            return solutions.size() > 1 || haveDifferentNames(all, own);
        }
        return haveDifferentNames(CODE.matcher(student.name()).matches() ? all : solutions, own);
    }

    /** Whether two of the paths each have a possible name that the other lacks. The own words are nobody else's name. */
    private static boolean haveDifferentNames(List<String> paths, List<String> own) {
        List<Set<String>> names =
                paths.stream().map(path -> possibleNames(path, own)).distinct().toList();
        return names.stream()
                .anyMatch(one -> names.stream().anyMatch(other -> !one.containsAll(other) && !other.containsAll(one)));
    }

    private static Set<String> possibleNames(String path, List<String> own) {
        int slash = path.lastIndexOf('/') + 1;
        List<String> inFileName = uncommon(path.substring(slash).replaceFirst("\\.\\w+$", ""));
        Set<String> names =
                inFileName.stream().filter(WORD.asMatchPredicate()).collect(Collectors.toCollection(HashSet::new));
        if (names.isEmpty()) {
            inFileName.stream().filter(STUDENT_NUMBER.asMatchPredicate()).forEach(names::add);
        }
        names.addAll(uncommon(path.substring(0, slash)));
        own.forEach(names::remove);
        return names;
    }

    private static List<String> uncommon(String name) {
        return Stream.of(name.split("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})", -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !COMMON_WORD.matcher(word).matches())
                .toList();
    }
}
