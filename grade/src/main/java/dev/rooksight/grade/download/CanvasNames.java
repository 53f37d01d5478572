package dev.rooksight.grade.download;

import dev.rooksight.grade.download.Label.Site;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names that Canvas gives files, {@code name_[LATE_]USER_ATTACHMENT_FILE}. A team's name may end in a number and a
 * file's may begin with one, and files that never saw Canvas may have such names too. So each is read beside the others, and
 * beside the gradebook if there is one.
 */
final class CanvasNames {
    private static final String FORMAT =
            "(?si)(?:(?:LATE_)?(?<anonymous>anon_[a-z0-9]+)|(?<name>%s)_(?<late>LATE_)?(?<id>\\d+))"
                    + "_(?:(?<attachment>\\d+)_(?<file>.+)|(?<text>text)\\.html|link\\.html)";

    private static final Pattern SHORTEST_NAME = Pattern.compile(FORMAT.formatted(".+?"));

    /** A year, a month and a day in either order, or all in one and then a time. */
    private static final Pattern DATE = Pattern.compile(
            "(?:^|_)(?:20\\d\\d_[01]?\\d_[0-3]?\\d|[0-3]?\\d_[0-3]?\\d_20\\d\\d|20\\d\\d[01]\\d[0-3]\\d_\\d{1,6})_");

    /** What a teacher has students call their files, where Canvas has the student's name. */
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?i)(?:.*_)?(?:lab|hw|homework|assignment|exercise|task|problem|pset|project|week|rook|solution)\\d*_\\d+");

    /** A number with more digits is seldom a team's. */
    private static final int MAX_TEAM_DIGITS = 2;

    /** How a file's name is read, and another way that is as likely, if there is one. */
    record Reading(Label label, @Nullable Label rival) {}

    private final Map<String, String> roster;
    private final int entryCount;
    private final Map<Entry, Reading> readings = new HashMap<>();

    /** @param roster the names in Canvas's gradebook by the users' numbers, or nothing */
    CanvasNames(List<Entry> entries, Map<String, String> roster) {
        this.roster = roster;
        entryCount = entries.size();
        Map<Entry, List<Label>> labels = new HashMap<>();
        entries.stream().filter(CanvasNames::fits).forEach(entry -> labels.put(entry, labels(entry.name())));
        Set<String> known = labels.values().stream()
                .filter(ways -> ways.size() == 1)
                .map(ways -> ways.get(0).name())
                .collect(Collectors.toSet());
        labels.forEach((entry, ways) -> readings.put(
                entry, ways.size() == 1 ? new Reading(ways.get(0), null) : choose(ways.get(0), ways.get(1), known)));
        Set<String> impossible = withRepeatedAttachment();
        readings.entrySet().removeIf(each -> {
            Label label = each.getValue().label;
            boolean isOtherKind = impossible.contains(letters(label.name()))
                    || ASSIGNMENT.matcher(label.name()).matches()
                    || isDated(each.getKey().name(), label);
            return isOtherKind && !isConfirmed(label);
        });
    }

    static boolean fits(Entry entry) {
        return !(entry instanceof Entry.Folder)
                && Label.fromMoodle(entry).isEmpty()
                && SHORTEST_NAME.matcher(entry.name()).matches();
    }

    /** None if it is not one of Canvas's. */
    Optional<Reading> of(Entry entry) {
        return Optional.ofNullable(readings.get(entry));
    }

    /** Whether these are surely files of Canvas's students, and not one person's own. */
    boolean areStudents() {
        List<Label> labels = readings.values().stream().map(Reading::label).toList();
        long users = labels.stream().map(Label::id).distinct().count();
        long names =
                labels.stream().map(label -> letters(label.name())).distinct().count();
        return labels.stream().anyMatch(this::isConfirmed) || (labels.size() == entryCount && users > 1 && names > 1);
    }

    /** Whether the gradebook has this name at this number. Canvas runs a name's words together, the surname first. */
    boolean isConfirmed(Label label) {
        String own = letters(label.name());
        List<String> words = Stream.of(
                        roster.getOrDefault(String.valueOf(label.id()), "").split("[\\s,]+", -1))
                .map(CanvasNames::letters)
                .filter(word -> !word.isEmpty())
                .toList();
        return words.contains(own)
                || (!own.isEmpty()
                        && own.length() == String.join("", words).length()
                        && words.stream().allMatch(own::contains));
    }

    private static String letters(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\P{L}", "")
                .toLowerCase(Locale.ROOT);
    }

    /** {@code team_1_104_9004_a.py} has two readings: user 1 with the file 9004_a.py, and user 104 of the team team_1. */
    private static List<Label> labels(String fileName) {
        Matcher first = SHORTEST_NAME.matcher(fileName);
        List<Matcher> ways = new ArrayList<>(List.of(first));
        if (first.matches() && first.group("id") != null && first.group("late") == null) {
            ways.add(Pattern.compile(FORMAT.formatted(Pattern.quote(fileName.substring(0, first.end("id")))))
                    .matcher(fileName));
        }
        return ways.stream().filter(Matcher::matches).map(CanvasNames::label).toList();
    }

    private static Label label(Matcher found) {
        String id = found.group("id");
        // Canvas numbers a file that is handed in again, as in helper-1.py.
        String ownName =
                Objects.requireNonNullElse(found.group("file"), found.group()).replaceFirst("-\\d+(?=\\.\\w+$)", "");
        return new Label(
                Site.CANVAS,
                id == null ? found.group("anonymous") : found.group("name") + "_" + id,
                id,
                found.group("attachment"),
                ownName,
                found.group("text") != null,
                id == null ? found.group().startsWith("LATE_") : found.group("late") != null);
    }

    /** @param known the students whom some other file names in one way only */
    private Reading choose(Label user, Label team, Set<String> known) {
        Optional<Label> likely = byNumbers(user, team);
        Optional<Label> sure = onlyOne(user, team, this::isConfirmed)
                .or(() -> onlyOne(user, team, label -> known.contains(label.name())));
        Label chosen = sure.or(() -> onlyOne(user, team, label -> roster.containsKey(String.valueOf(label.id()))))
                .or(() -> likely)
                .orElse(null);
        if (chosen == null) {
            return new Reading(user, team);
        }
        return new Reading(
                chosen,
                sure.isPresent()
                        ? null
                        : likely.filter(other -> !other.equals(chosen)).orElse(null));
    }

    private static Optional<Label> onlyOne(Label one, Label other, Predicate<Label> test) {
        return test.test(one) == test.test(other) ? Optional.empty() : Optional.of(test.test(one) ? one : other);
    }

    /** The likelier reading, if the numbers tell: an attachment's is usually larger than a user's, and a team's is short. */
    private static Optional<Label> byNumbers(Label user, Label team) {
        if (team.attachment() == null) {
            return Optional.of(team);
        } else if (new BigInteger(team.attachment()).compareTo(new BigInteger(String.valueOf(team.id()))) <= 0) {
            return Optional.of(user);
        }
        return String.valueOf(user.id()).length() <= MAX_TEAM_DIGITS ? Optional.of(team) : Optional.empty();
    }

    /** An attachment is one file, so files that share its number were not named by Canvas. Returns the letters of those names. */
    private Set<String> withRepeatedAttachment() {
        Set<List<String>> seen = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Reading reading : readings.values()) {
            Label label = reading.label;
            if (label.attachment() != null && !seen.add(List.of(label.name(), label.attachment()))) {
                names.add(letters(label.name()));
            }
        }
        return names;
    }

    /** Whether what would be the user's number is part of a date. */
    private static boolean isDated(String fileName, Label label) {
        int endOfUser = label.name().length();
        return label.id() != null
                && DATE.matcher(fileName)
                        .results()
                        .anyMatch(date -> date.start() < endOfUser && endOfUser < date.end());
    }
}
