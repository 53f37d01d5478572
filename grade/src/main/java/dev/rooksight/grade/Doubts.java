package dev.rooksight.grade;

import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.grade.download.CodeText;
import dev.rooksight.grade.download.Copies;
import dev.rooksight.grade.download.SourceFile;
import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.run.Runner;
import dev.rooksight.run.language.OutsideUse;
import dev.rooksight.run.language.Starter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The reasons why a mark below 100 may not be the student's own doing. It counts only if their solution was found, and judged as
 * they wrote it.
 */
record Doubts(Attempt best, List<Attempt> attempts, List<SourceFile> unmarkedTests, Copies files, Runner runner) {

    List<Note> all() throws IOException {
        List<Note> notes = new ArrayList<>(notJudged());
        List<String> leftOut = leftOut();
        if (!leftOut.isEmpty()) {
            notes.add(new Note.CodeLeftOut(leftOut));
        }
        List<String> elsewhere = best.isStub() ? besideStub() : List.of();
        if (!elsewhere.isEmpty()) {
            notes.add(new Note.BesideStub(elsewhere));
        }
        if (mayHaveBeenDenied()) {
            notes.add(new Note.MayBeDenied(best.file().name(), files.withheld));
        }
        return notes;
    }

    /** A file that is named like a test, and tests nothing, may be their solution. */
    private List<String> leftOut() {
        Stream<SourceFile> sources = Stream.concat(
                Stream.of(best.file()).filter(file -> !file.isWhole()),
                unmarkedTests.stream().filter(file -> !CodeText.asserts(file.text())));
        return Stream.concat(sources.map(SourceFile::name), files.notRunnable.stream())
                .distinct()
                .toList();
    }

    private List<Note> notJudged() {
        return attempts.stream()
                .filter(attempt -> attempt.wasNotJudged() && mayBeTheSolution(attempt.file()))
                .<Note>map(attempt -> new Note.NotJudged(
                        attempt.file().name(), attempt.file().origin().hasUnknownLanguage()))
                .distinct()
                .toList();
    }

    /** Text is read in several ways and languages, of which only one need run. Beside a solution, prose does not matter. */
    private boolean mayBeTheSolution(SourceFile file) {
        boolean ranOtherwise = file.origin().hasUnknownLanguage()
                && attempts.stream()
                        .anyMatch(each -> each.file().name().equals(file.name())
                                && each.report().problem().isEmpty());
        return !ranOtherwise
                && (!file.isProse() || file.name().equals(best.file().name()));
    }

    /** Where their real work may be. */
    private List<String> besideStub() {
        Stream<String> code = files.sources.stream()
                .filter(file -> file.origin() != Origin.BUILD_FOLDER && CodeText.doesWork(withoutStarter(file)))
                .filter(file -> !isTestOfMethod(file))
                .map(SourceFile::name);
        return Stream.concat(code, files.unread.stream()).distinct().toList();
    }

    /** The lines that they wrote themselves. A starter's statement, or the empty list that it returns, can look like work. */
    private String withoutStarter(SourceFile file) {
        Starter starter = file.language().starter();
        Set<String> given = starter.text(runner.exercise().wording(), List.of(), starter.code(runner.signature()))
                .lines()
                .map(String::strip)
                .collect(Collectors.toSet());
        return file.text().lines().filter(line -> !given.contains(line.strip())).collect(Collectors.joining("\n"));
    }

    private boolean isTestOfMethod(SourceFile file) {
        String method = runner.signature().method();
        return CodeText.calls(file.text(), method) && !file.language().defines(file.text(), method);
    }

    /** Whether it can reach beyond its input, and what it was denied there could explain its failure. */
    private boolean mayHaveBeenDenied() throws IOException {
        Shown shown = best.report().shown();
        if (shown == null || !best.isWritten()) {
            return false;
        }
        Reply reply = shown.reply();
        boolean wasStopped = reply.kind() == Reply.Kind.CRASH || reply.kind() == Reply.Kind.TIMEOUT;
        return ((runner.isSandboxed() && wasStopped) || !files.withheld.isEmpty())
                && OutsideUse.isPossible(best.file().path(), best.file().language(), reply.text());
    }
}
