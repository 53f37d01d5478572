package dev.rooksight.grade;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.grade.download.Sent;
import dev.rooksight.run.Languages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The words for each {@link Note}: about the student for the teacher, or to the student. */
public enum NoteSentences {
    FOR_TEACHER("They"),
    FOR_STUDENT("You");

    private static final int MAX_LISTED = 30;

    private final String subject;

    NoteSentences(String subject) {
        this.subject = subject;
    }

    public String of(List<? extends Note> notes) {
        return notes.stream()
                .limit(MAX_LISTED)
                .map(this::of)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private String of(Note note) {
        if (note instanceof Note.NoSolution none) {
            List<String> names = none.sent().stream()
                    .map(file -> file.needsReview() ? file.name() : withObstacle(file))
                    .distinct()
                    .toList();
            boolean isAllRead = none.sent().stream().noneMatch(Sent::needsReview);
            return names.isEmpty()
                    ? subject + " sent no file."
                    : "No " + Languages.names() + " file" + (isAllRead ? "" : " that could be read") + " defines "
                            + none.method() + ". " + sent(names);
        } else if (note instanceof Note.OtherSolutions solutions) {
            List<String> names = solutions.others().stream()
                    .map(name -> name + (solutions.unmarkedTests().contains(name) ? " (a test, so not marked)" : ""))
                    .toList();
            return "The mark is for " + solutions.file() + "; " + subject.toLowerCase(Locale.ROOT) + " also sent "
                    + list(names) + ".";
        } else if (note instanceof Note.NearMiss nearMiss) {
            return "The score is raised from " + nearMiss.earned() + ", because a small change makes it pass.";
        } else if (note instanceof Note.NotOpened unopened) {
            return this == FOR_TEACHER
                    ? "Look at " + withObstacle(unopened.file()) + ", or ask them to send it again."
                    : "There is a problem with " + withObstacle(unopened.file()) + ".";
        }
        return this == FOR_TEACHER ? doubt(note) : "";
    }

    /** These are for the teacher alone: a student can do nothing about them. */
    private String doubt(Note note) {
        if (note instanceof Note.PastLimit past) {
            return "The submission was not opened, because it is past the limit of " + past.limit() + ". "
                    + sent(past.sent());
        } else if (note instanceof Note.NotJudged failed) {
            return failed.isPlainText()
                    ? "The code in " + failed.file()
                            + " did not run. It is not a source file, so it may have been misread."
                    : "The method in " + failed.file() + " could not be judged, so it may be right.";
        } else if (note instanceof Note.CodeLeftOut code) {
            return "Some code in " + list(code.files()) + " was not run, and may be the solution or a part of it.";
        } else if (note instanceof Note.BesideStub beside) {
            return "The method is not written, but their work may be in " + list(beside.files()) + ".";
        } else if (note instanceof Note.MayBeDenied needy) {
            return needy.file() + " may use files, processes or the network. "
                    + (needy.withheld().isEmpty()
                            ? "The sandbox may be why it failed."
                            : "It may have failed because it was not given " + list(needy.withheld()) + ".");
        } else if (note instanceof Note.NotTried untried) {
            return "There are too many solutions to try " + list(untried.files()) + ".";
        } else if (note instanceof Note.SeveralPeople several) {
            return "These may be several people's: " + list(several.files())
                    + ". If so, put each person's folder or file at the top of the download.";
        } else if (note instanceof Note.OtherStudent other) {
            return "By the numbers in their names, the files could also be those of " + other.name() + ".";
        } else if (note instanceof Note.SearchUnfinished) {
            return "It may be a near miss, but the search for the faulty lines was not finished.";
        } else if (note instanceof Note.Fault fault) {
            return "The marking failed through a fault of rook or of the machine (" + fault.error() + ").";
        }
        throw new IllegalArgumentException("no words for " + note);
    }

    private String sent(List<String> names) {
        return subject + " sent " + list(names) + ".";
    }

    private static String withObstacle(Sent file) {
        if (file.obstacle() == null) {
            return file.name();
        }
        String why = switch (file.obstacle()) {
            case GENERATED -> "a folder that tools make";
            case SPECIAL -> "a link or a special file, so not opened";
            case EMPTY -> "empty";
            case LARGE_SOURCE -> "past the limit of 4 MB for a source file";
            case BROKEN_NOTEBOOK -> "a broken notebook";
            case DAMAGED -> "the archive is damaged, cut short or encrypted";
            case WEB_ADDRESS -> "a web address, which is not followed";
            case OTHER_ARCHIVE -> "this kind of archive is not opened";
            case DUPLICATE -> "the archive has more than one file of this name";
            case UNREADABLE -> "it cannot be copied";
        };
        return file.name() + " (" + why + (file.detail().isEmpty() ? "" : ": " + file.detail()) + ")";
    }

    private static String list(List<String> names) {
        List<String> listed = new ArrayList<>(names.subList(0, Math.min(MAX_LISTED, names.size())));
        if (names.size() > MAX_LISTED) {
            listed.add(names.size() - MAX_LISTED + " more");
        }
        return PlainText.list(listed);
    }
}
