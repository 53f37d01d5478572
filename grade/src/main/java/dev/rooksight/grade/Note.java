package dev.rooksight.grade;

import dev.rooksight.grade.download.Sent;
import java.util.List;
import java.util.Set;

/** What a mark says beside its report. {@link NoteSentences} has the words. */
public sealed interface Note {
    /** A person should look before the mark counts. */
    sealed interface Review extends Note {}

    /** No file defines the method. With {@code hasCode}, some file is at least in a language that can be checked. */
    record NoSolution(String method, List<Sent> sent, boolean hasCode) implements Note {}

    /** The mark is for this file, though those define the method too. */
    record OtherSolutions(String file, List<String> others, Set<String> unmarkedTests) implements Note {}

    /** The groups came to this, and the score was raised since the faulty lines were located. */
    record NearMiss(int earned) implements Note {}

    record NotOpened(Sent file) implements Review {}

    /** Nothing was opened. */
    record PastLimit(String limit, List<String> sent) implements Review {}

    /** The file could not be run, and the student may not be to blame. */
    record DidNotRun(String file, boolean isPlainText) implements Review {}

    /** A near miss would have raised the score, and the search for the faulty lines could not tell whether this is one. */
    record SearchUnfinished() implements Review {}

    /** Rook or the machine failed. */
    record Fault(String error) implements Review {}
}
