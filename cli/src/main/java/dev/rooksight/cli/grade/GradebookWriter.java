package dev.rooksight.cli.grade;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Gradebook;
import dev.rooksight.grade.gradebook.GradebookException;
import dev.rooksight.grade.gradebook.ImportFile;
import dev.rooksight.grade.gradebook.ImportFile.Decision;
import dev.rooksight.grade.gradebook.Matching;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the file of marks to import, and says whose are not in it. */
final class GradebookWriter {
    private static final String BOX =
            "Allow updating records that have been modified more recently in Moodle than in the spreadsheet";

    private final Gradebook gradebook;
    private final Matching matching;
    private final ImportFile marks;
    private final Terminal terminal;
    private final Map<Decision, List<Student>> decisions = new EnumMap<>(Decision.class);

    /** It throws now, before the marking begins, if no mark could be entered. */
    GradebookWriter(String name, Gradebook gradebook, List<Student> students, boolean overwrites, Terminal terminal) {
        this.gradebook = gradebook;
        this.terminal = terminal;
        matching = new Matching(gradebook, students);
        marks = new ImportFile(gradebook, matching, overwrites);
        if (!matching.matchesAnyone()) {
            throw new Failure("cannot fill " + name + ": it has a row for nobody in the download. "
                    + String.join(". ", unmatched()) + ". Without --gradebook you get the marks as a table");
        }
    }

    static Gradebook read(String name, @Nullable String column) {
        try {
            return new Gradebook(Files.readAllBytes(Path.of(name)), column);
        } catch (IOException e) {
            throw Failure.cannot("read " + name, e);
        } catch (GradebookException e) {
            throw new Failure("cannot fill " + name + ": " + e.getMessage());
        }
    }

    Matching matching() {
        return matching;
    }

    /** None for a student to review, or one who has no row. */
    Optional<Decision> write(Mark mark) {
        Optional<Decision> how = mark.needsReview() ? Optional.empty() : marks.enter(mark.student(), mark.score());
        how.ifPresent(each ->
                decisions.computeIfAbsent(each, unused -> new ArrayList<>()).add(mark.student()));
        return how;
    }

    void finish(Output out) {
        byte[] bytes = marks.bytes();
        out.write(bytes, 0, bytes.length);
        out.commit();
        unmatched().forEach(terminal::warning);
        warn("In the gradebook, but with no submission, so left as they were", matching.onlyInGradebook());
        decisions.forEach(
                (how, students) -> warn(words(how), how == Decision.FILLED ? List.of() : names(students.stream())));
        List<Student> arriving = Stream.of(Decision.values())
                .filter(Decision::arrives)
                .flatMap(how -> decisions.getOrDefault(how, List.of()).stream())
                .toList();
        warn(
                "Entered by number, though the gradebook has another name there. Unless these are teams, check that both files are of one assignment",
                names(arriving.stream().filter(matching::hasOtherName)));
        warn(
                "When you upload, tick '" + BOX + "', or Moodle may skip these rows in silence",
                names(arriving.stream().filter(matching::mayBeSkipped)));
        terminal.say("rook: " + PlainText.count(arriving.size(), "mark") + " entered under '"
                + PlainText.printable(gradebook.heading()) + "', out of " + Scale.plain(gradebook.maximum()) + ".");
    }

    /** Nothing for the usual case. */
    static String words(Decision how) {
        return switch (how) {
            case FILLED -> "";
            case REPLACED -> "A different mark is replaced";
            case SAME -> "The gradebook has this mark already";
            case ZERO_BY_HAND -> "Moodle will not import a 0 where there is a comment but no mark, so enter 0 by hand";
            case KEPT -> "A different mark is there already, and is kept unless you give --overwrite";
            case WORDS -> "The cell holds something other than a number, which is kept";
            case DRAFT -> "The work is still a draft, so it gets no mark";
            case LOCKED -> "The row is locked, so it gets no mark";
        };
    }

    private List<String> unmatched() {
        return matching.onlyInDownload().entrySet().stream()
                .map(each -> why(each.getKey()) + ": " + String.join("; ", names(each.getValue().stream())))
                .toList();
    }

    static String why(Matching.Unmatched why) {
        return switch (why) {
            case NO_NUMBER -> "The download gives no number to match by";
            case OTHER_SITE -> "One file is from Moodle and the other from Canvas";
            case GROUP -> "A group's number is not a student's, so enter these groups' marks by hand";
            case SHARED_NUMBER -> "More than one submission has the same number";
            case NO_ROW -> "In the download, but not in the gradebook";
        };
    }

    private static List<String> names(Stream<Student> students) {
        return students.map(Student::nameWithId).toList();
    }

    /** A name may have a comma in it. */
    private void warn(String what, List<String> who) {
        if (!who.isEmpty()) {
            terminal.warning(what + ": " + String.join("; ", who));
        }
    }
}
