package dev.rooksight.grade;

import dev.rooksight.grade.download.Sent;
import java.util.List;
import java.util.Set;

/** What a mark says beside its report. {@link NoteSentences} has the words. */
public sealed interface Note {
    /** A person should look before the mark counts. */
    sealed interface Review extends Note {}

    /** No file defines the method. With {@code hasCode}, some file is at least in a language that can be checked. */
    record NoSolution(String method, List<Sent> sent, boolean hasCode) implements Review {}

    /** The mark is for this file, though those define the method too. */
    record OtherSolutions(String file, List<String> others, Set<String> unmarkedTests) implements Note {}

    /** The groups came to this, and the score was raised since the faulty lines were located. */
    record NearMiss(int earned) implements Note {}

    record NotOpened(Sent file) implements Review {}

    /** Nothing was opened. */
    record PastLimit(String limit, List<String> sent) implements Review {}

    /** The file gave no answer to judge, and the student may not be to blame. */
    record NotJudged(String file, boolean isPlainText) implements Review {}

    /** Code in these files was not run, and may be the solution or a part of it. */
    record CodeLeftOut(List<String> files) implements Review {}

    /** The method is a stub, and their work may be in these files. */
    record BesideStub(List<String> files) implements Review {}

    /** The file can reach beyond its input. It may have failed for want of those files, or of what the sandbox denies. */
    record MayBeDenied(String file, List<String> withheld) implements Review {}

    /** There were too many solutions to try them all. */
    record NotTried(List<String> files) implements Review {}

    /** The solutions in these files may be several people's. */
    record SeveralPeople(List<String> files) implements Review {}

    /** The files' names can also be read as those of this other student. */
    record OtherStudent(String name) implements Review {}

    /** A near miss would have raised the score, and the search for the faulty lines could not tell whether this is one. */
    record SearchUnfinished() implements Review {}

    /** Rook or the machine failed. */
    record Fault(String error) implements Review {}
}
