package dev.rooksight.bench;

import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.run.Languages;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.locate.OperatorSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints what each operator is worth on a folder of wrong attempts: how many edits it tried, and which attempts only it fixes.
 * Each attempt is searched with all the operators, and then again without each one that its fix used.
 */
public final class OperatorStudy {
    private static final class Row {
        int tried;
        final List<String> fixedOnlyByIt = new ArrayList<>();
        final List<String> fixedByOthersToo = new ArrayList<>();
    }

    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final List<String> notLocated = new ArrayList<>();

    private OperatorStudy() {
        Languages.ALL.stream()
                .flatMap(language -> OperatorSet.of(language, new RookExercise(Variant.PUZZLE)).operators().stream())
                .map(Operator::name)
                .forEach(this::row);
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 1 || !Files.isDirectory(Path.of(args[0]))) {
            System.err.println("bench: found " + List.of(args) + ", expected one folder of attempts");
            System.exit(2);
        }
        OperatorStudy study = new OperatorStudy();
        for (StudiedAttempt attempt : StudiedAttempt.allIn(Path.of(args[0]))) {
            study.add(attempt);
        }
        study.print();
    }

    private Row row(String operator) {
        return rows.computeIfAbsent(operator, unused -> new Row());
    }

    private void add(StudiedAttempt attempt) throws IOException {
        StudiedAttempt.Outcome withAll = attempt.search(operator -> true);
        System.err.println(attempt.name() + ": " + withAll);
        withAll.tried.forEach((operator, count) -> row(operator).tried += count);
        if (withAll.lines.isEmpty()) {
            notLocated.add(attempt.name());
        }
        for (String used : withAll.used) {
            StudiedAttempt.Outcome without =
                    attempt.search(operator -> !operator.name().equals(used));
            System.err.println("    without " + used + ": " + without);
            (without.lines.equals(withAll.lines) ? row(used).fixedByOthersToo : row(used).fixedOnlyByIt)
                    .add(attempt.name());
        }
    }

    private void print() {
        System.out.println(
                "| Operator | Edits tried | Only it fixes | Others fix on the same lines |\n|---|---|---|---|");
        rows.forEach((name, row) -> System.out.println("| " + name + " | " + row.tried + " | "
                + String.join(" ", row.fixedOnlyByIt) + " | " + String.join(" ", row.fixedByOthersToo) + " |"));
        System.out.println("\nNot located: " + (notLocated.isEmpty() ? "none" : String.join(" ", notLocated)));
    }
}
