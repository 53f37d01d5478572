package dev.rooksight.grade.download;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells from their names whether several solutions may be several people's, and not one person's versions. */
public final class Authors {
    /** What one person calls their own files and folders. Any other word may be somebody's name. */
    private static final Pattern COMMON_WORD = Pattern.compile(
            "(?:solutions?|soln?|answer|main|index|app|lib|src|code|work"
                    + "|java|python|py|(?:java|type)script|js|ts|c|cpp|go|rust|rs|zip|tar|gz|txt|ipynb|untitled"
                    + "|rooks?|captures?|num|available|leetcode|lc|hw|homework|lab|assignment|exercise|task|problem|project|part|submission"
                    + "|my|old|new|final|draft|copy|of|backup|bak|first|second|third|last|try|attempt|version|v|starter|template"
                    + "|fixed|right|wrong|good|bad|correct|broken|better|best|fast|slow|simple|alt|other|extra|bonus)\\d*");

    private static final Pattern SECTION = Pattern.compile(
            "(?i)(?:sec|section|group|class|period|cohort|block|tutorial|lab|morning|afternoon|evening|\\w+day)(?:[\\W_]+\\w+|\\d+\\w?|\\w?)");

    private Authors() {}

    /** The solutions are the paths of the files that define the method. */
    public static boolean mayDiffer(Student student, List<String> solutions) {
        if (student.isOnePerson() || solutions.size() < 2) {
            return false;
        }
        List<Set<String>> words =
                solutions.stream().map(Authors::telling).distinct().toList();
        return SECTION.matcher(student.name()).matches()
                || words.stream()
                        .anyMatch(one ->
                                words.stream().anyMatch(other -> !one.containsAll(other) && !other.containsAll(one)));
    }

    /** In a file's own name, a letter or a short number is a version's. */
    private static Set<String> telling(String path) {
        int slash = path.lastIndexOf('/') + 1;
        List<String> inName = uncommon(path.substring(slash).replaceFirst("\\.\\w+$", ""));
        List<String> worded = inName.stream()
                .filter(word -> word.matches("(?U)(?=.*\\p{L})(..+|\\P{ASCII})"))
                .toList();
        Set<String> words = new HashSet<>(uncommon(path.substring(0, slash)));
        words.addAll(
                worded.isEmpty()
                        ? inName.stream().filter(word -> word.length() > 2).toList()
                        : worded);
        return words;
    }

    private static List<String> uncommon(String name) {
        return Stream.of(name.split("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})", -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !COMMON_WORD.matcher(word).matches())
                .toList();
    }
}
