package dev.rooksight.grade;

import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.grade.download.Copies;
import dev.rooksight.grade.download.SourceFile;
import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.run.language.OutsideUse;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The reasons why a mark below 100 may not be the student's own doing. It counts only if their solution was found, and judged as
 * they wrote it.
 */
record Doubts(Attempt best, List<Attempt> attempts, Copies files, String method, boolean isSandboxed) {
    /** A file with so many more characters of code than the starter has something of the student's in it. */
    private static final int OWN_CODE = 150;

    List<Note> all() throws IOException {
        List<Note> notes = new ArrayList<>(notJudged());
        if (!best.file().isWhole()) {
            notes.add(new Note.PartLeftOut(best.file().name()));
        }
        List<String> elsewhere = best.isWritten() ? List.of() : besideStarter();
        if (!elsewhere.isEmpty()) {
            notes.add(new Note.BesideStarter(elsewhere));
        }
        if (mayNeedMore()) {
            notes.add(new Note.MayNeedMore(best.file().name(), files.withheld));
        }
        return notes;
    }

    private List<Note> notJudged() {
        return attempts.stream()
                .filter(attempt -> attempt.wasNotJudged() && mayBeTheSolution(attempt.file()))
                .<Note>map(attempt -> new Note.NotJudged(
                        attempt.file().name(), attempt.file().origin().hasUnknownLanguage()))
                .distinct()
                .toList();
    }

    /** Not if another reading of it was judged. Nor is a text file beside a solution, which may only quote the method. */
    private boolean mayBeTheSolution(SourceFile file) {
        boolean isAside =
                file.origin() == Origin.TEXT_FILE && best.file().origin() != Origin.TEXT_FILE && best.isWritten();
        return !isAside
                && attempts.stream()
                        .noneMatch(each -> each.file().name().equals(file.name())
                                && each.report().problem().isEmpty()
                                && each.isWritten());
    }

    /** Where their real work may be. Code that names the method, and does not define it, only calls it. */
    private List<String> besideStarter() {
        Pattern name = Pattern.compile(Source.anyCase(method));
        Starter starter = best.file().language().starter();
        boolean hasOwnCode = length(best.file().text(), starter) > length(starter.code(), starter) + OWN_CODE;
        Stream<String> code = files.sources.stream()
                .filter(file -> file.origin() != Origin.BUILD_FOLDER)
                .filter(file -> file.equals(best.file())
                        ? hasOwnCode
                        : !file.text().isBlank() && !name.matcher(file.text()).find())
                .map(SourceFile::name);
        return Stream.concat(code, files.unread.stream()).distinct().toList();
    }

    private static int length(String code, Starter starter) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.startsWith(starter.comment()))
                .mapToInt(String::length)
                .sum();
    }

    /** Whether it can reach beyond its board, and what it was denied there could explain its failure. */
    private boolean mayNeedMore() throws IOException {
        BoardReport shown = best.report().shown();
        if (shown == null || !best.isWritten()) {
            return false;
        }
        Reply reply = shown.reply();
        boolean wasStopped = reply.kind() == Reply.Kind.CRASH || reply.kind() == Reply.Kind.TIMEOUT;
        return ((isSandboxed && wasStopped) || !files.withheld.isEmpty())
                && OutsideUse.isPossible(best.file().path(), best.file().language(), reply.text());
    }
}
