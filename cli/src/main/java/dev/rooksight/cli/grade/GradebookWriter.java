package dev.rooksight.cli.grade;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Gradebook;
import dev.rooksight.grade.gradebook.Gradebook.Entered;
import dev.rooksight.grade.gradebook.GradebookException;
import dev.rooksight.grade.gradebook.Matching;
import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the teacher's gradebook with the marks filled in, and says whose were not. */
final class GradebookWriter {
    private final String name;
    private final Terminal terminal;
    private final Gradebook gradebook;
    private final Map<Entered, List<String>> entered = new EnumMap<>(Entered.class);

    private final List<String> withOtherNames = new ArrayList<>();
    private final List<String> withoutSolution = new ArrayList<>();

    /** Whatever is wrong with the file is said now, before the marking begins. */
    GradebookWriter(String name, @Nullable String column, List<Student> students, Terminal terminal) {
        this.name = name;
        this.terminal = terminal;
        try {
            gradebook = new Gradebook(Files.readAllBytes(FileNames.path(name)), column, students);
        } catch (IOException e) {
            throw Failure.cannot("read " + name, e);
        } catch (GradebookException e) {
            throw new Failure("cannot fill " + name + ": " + e.getMessage());
        }
        if (!gradebook.matching().matchesAnyone()) {
            throw new Failure("cannot fill " + name + ": it has a row for nobody in the download. "
                    + String.join(". ", unmatched()) + ". Without --gradebook you get the marks as a table");
        }
    }

    private List<String> unmatched() {
        return gradebook.matching().onlyInDownload().entrySet().stream()
                .map(each -> why(each.getKey()) + ": "
                        + names(each.getValue().stream()
                                .map(Student::nameWithId)
                                .toList()))
                .toList();
    }

    private static String why(Matching.Unmatched why) {
        return switch (why) {
            case NO_NUMBER -> "The download gives no number to match by";
            case OTHER_SITE -> "One file is from Moodle and the other from Canvas";
            case GROUP -> "A group's number is not a student's, so enter these groups' marks by hand";
            case SHARED_NUMBER -> "More than one submission has the same number";
            case NO_ROW -> "In the download, but not in the gradebook";
        };
    }

    /** A name may have a comma in it. */
    private static String names(List<String> names) {
        return String.join("; ", names);
    }

    void write(Mark mark) {
        Optional<Entered> how = mark.needsReview() ? Optional.empty() : gradebook.enter(mark.student(), mark.score());
        how.ifPresent(each -> entered.computeIfAbsent(each, unused -> new ArrayList<>())
                .add(mark.student().nameWithId()));
        if (how.isPresent() && how.get() != Entered.KEPT) {
            withoutSolution.addAll(
                    mark.report() == null ? List.of(mark.student().nameWithId()) : List.of());
            withOtherNames.addAll(
                    gradebook.matching().hasOtherName(mark.student())
                            ? List.of(mark.student().nameWithId())
                            : List.of());
        }
    }

    void finish(Output out) {
        byte[] bytes = gradebook.bytes();
        out.write(bytes, 0, bytes.length);
        out.commit();
        unmatched().forEach(terminal::warning);
        warn(
                "In the gradebook, but with no submission, so left as they were",
                gradebook.matching().onlyInGradebook());
        warn(
                "Entered by number, though the gradebook has another name there. Check that both files are of one assignment",
                withOtherNames);
        warn("No solution was found, so 0 was entered", withoutSolution);
        warn("The cell held something other than a number, so it was left as it was", entered(Entered.KEPT));
        warn("A different mark was replaced", entered(Entered.REPLACED));
        if (gradebook.maximum().isEmpty()) {
            terminal.warning(name + " gives no maximum, so the marks are out of 100");
        }
        int filled = entered(Entered.FILLED).size() + entered(Entered.REPLACED).size();
        terminal.say("rook: " + filled + (filled == 1 ? " mark" : " marks") + " entered under '"
                + PlainText.printable(gradebook.heading()) + "', out of "
                + gradebook
                        .maximum()
                        .map(maximum -> maximum.stripTrailingZeros().toPlainString())
                        .orElse("100") + ".");
    }

    private List<String> entered(Entered how) {
        return entered.getOrDefault(how, List.of());
    }

    private void warn(String what, List<String> who) {
        if (!who.isEmpty()) {
            terminal.warning(what + ": " + names(who));
        }
    }
}
