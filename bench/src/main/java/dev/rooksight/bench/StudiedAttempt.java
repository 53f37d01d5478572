package dev.rooksight.bench;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.run.Languages;
import dev.rooksight.run.Runner;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.locate.SearchListener;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A wrong solution that can be searched again and again, with different operators. */
final class StudiedAttempt {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    /** What came of one search. */
    static final class Outcome implements SearchListener {
        /** For each operator, how many of the screened edits it had a part in. */
        final Map<String, Integer> tried = new HashMap<>();

        /** The operators of the fix, and the lines that it blames. Both are empty if none was found. */
        final Set<String> used = new TreeSet<>();

        final List<Integer> lines = new ArrayList<>();

        @Override
        public void screened(List<Edit> edits) {
            edits.stream().flatMap(Outcome::operators).forEach(operator -> tried.merge(operator, 1, Integer::sum));
        }

        @Override
        public void confirmed(Edit fix) {
            operators(fix).forEach(used::add);
            lines.addAll(fix.lines());
        }

        private static Stream<String> operators(Edit edit) {
            return edit.parts().stream().map(Edit.Part::operator).distinct();
        }

        @Override
        public String toString() {
            return lines.isEmpty() ? "not located" : "lines " + lines + " by " + used;
        }
    }

    private final Path file;
    private final Language language;
    private final Exercise exercise;
    private @Nullable Report report;

    private StudiedAttempt(Path file, Language language, String options) {
        this.file = file;
        this.language = language;
        String[] words = options.isBlank() ? new String[0] : options.strip().split(" +", -1);
        // An exercise's file is found from the attempt's folder.
        Arrays.setAll(
                words,
                index -> words[index].contains("/")
                        ? file.resolveSibling(words[index]).toString()
                        : words[index]);
        try (Exercises exercises = new Exercises(Sandboxing.EDITS, TIMEOUT, false)) {
            exercise = CommandLine.populateCommand(new ExerciseOptions(), words).open(exercises);
        }
    }

    /** The folder may have an {@code expected.tsv}, whose first two columns are a file and the options of its task. */
    static List<StudiedAttempt> allIn(Path folder) throws IOException {
        Map<String, String> options = new HashMap<>();
        Path table = folder.resolve("expected.tsv");
        if (Files.exists(table)) {
            Files.readAllLines(table).stream()
                    .map(line -> line.split("\t", -1))
                    .filter(cells -> cells.length > 1)
                    .forEach(cells -> options.put(cells[0], cells[1]));
        }
        try (Stream<Path> files = Files.list(folder.toRealPath())) {
            return files.sorted()
                    .flatMap(file -> Languages.of(file.toString()).stream()
                            .map(language ->
                                    new StudiedAttempt(file, language, options.getOrDefault(nameOf(file), ""))))
                    .toList();
        }
    }

    String name() {
        return nameOf(file);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** It throws if the search cannot finish, since that would make an operator look needed. */
    Outcome search(Predicate<Operator> allowed) throws IOException {
        Runner runner = new Runner(exercise, null, TIMEOUT, 1, Sandboxing.EDITS);
        if (report == null) {
            report = runner.checkFile(file, Detail.REPORT);
        }
        Outcome outcome = new Outcome();
        runner.locate(file, language, null, report, false, allowed, outcome)
                .all(SearchResult.Unfinished.class)
                .forEach(result -> {
                    throw new IllegalStateException("the search of " + file + " did not finish: " + result);
                });
        return outcome;
    }
}
