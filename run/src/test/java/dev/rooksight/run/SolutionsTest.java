package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Files as people write them. Each case in solutions.txt is headed: file and options | verdict | mistakes |
 * directions | a pattern for the message. A line of {@code --- name} begins a file beside it. The solutions are
 * model-written, and their results model-labelled.
 */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class SolutionsTest {
    /** With one rook this has the puzzle's answers, and a sample of boards is enough to try a file's shape. */
    private static final Task SAMPLED = new Task(8, 8, 1, Rules.PUZZLE.withDistinct(true));

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> solutions() throws IOException {
        return Arrays.stream(Files.readString(Path.of("src/test/resources/solutions.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .filter(parts -> Installed.isChosen(parts[0]))
                .map(parts -> dynamicTest(
                        parts[0], () -> check((parts[0] + "||||").split(" *\\| *", -1), parts[0], parts[1])));
    }

    private void check(String[] expected, String heading, String text) throws IOException {
        Path folder = Files.createTempDirectory(root, "case");
        // Whether a name beyond ASCII can be a path at all depends on the locale; the command's tests cover it.
        String name = expected[0].replaceAll(" --.*", "").replaceAll("\\P{ASCII}", "x");
        for (String file : (name + "\n" + text).split("(?m)^--- ", -1)) {
            Path path = folder.resolve(file.substring(0, file.indexOf('\n')));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.substring(file.indexOf('\n') + 1));
        }
        Task asked = task(expected[0]);
        Task task = expected[1].equals("pass") && asked.equals(Task.PUZZLE) ? SAMPLED : asked;
        Duration timeout = Duration.ofSeconds(expected[1].equals("timeout") ? 2 : 20);
        Report report = Installed.assume(
                new Runner(task, "numRookCaptures", timeout, 1, null, null).checkFile(folder.resolve(name)));
        String shown = ReportText.of(name, report, false);
        String directions = report.directions().stream().map(String::valueOf).collect(Collectors.joining(" "));
        assertThat(List.of(report.verdict().toString(), String.join(" ", report.mistakes()), directions))
                .as(shown)
                .containsExactly(expected[1], expected[2], expected[3]);
        String pattern = expected[4].isEmpty() ? "" : heading.split(" *\\| *", 5)[4];
        assertThat(Sentences.message(report)).as(shown).containsPattern(Pattern.compile(pattern, Pattern.DOTALL));
        assertThat(shown.lines()).as(shown).allMatch(line -> line.length() <= 80 || task.width() > 8);
        assertThat(shown.lines().count()).as(shown).isLessThanOrEqualTo(task.height() == 8 ? 40 : 140);
    }

    /** The case's name, and then its options as the command takes them. One that is not known here fails the test. */
    private static Task task(String heading) {
        Task task = Task.PUZZLE;
        Iterator<String> words = Stream.of(heading.split(" +"))
                .dropWhile(word -> !word.startsWith("--"))
                .iterator();
        while (words.hasNext()) {
            String option = words.next();
            task = switch (option) {
                case "--size" -> {
                    String[] sides = words.next().split("x", 2);
                    yield new Task(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), task.rooks(), task.rules());
                }
                case "--rooks" -> new Task(task.width(), task.height(), Integer.parseInt(words.next()), task.rules());
                case "--moves" -> withRules(task, task.rules().withMoves(true));
                case "--distinct" -> withRules(task, task.rules().withDistinct(true));
                default -> throw new IllegalArgumentException("unknown option " + option);
            };
        }
        return task;
    }

    private static Task withRules(Task task, Rules rules) {
        return new Task(task.width(), task.height(), task.rooks(), rules);
    }
}
