package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.described.Description;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.web.report.ReportPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;

/** The page for an exercise of arrays, in a real browser. Screenshots are left in target/, to be looked at. */
class TablePageTest extends Browser {
    private static final String MARKUP = "</table><img src=x>";
    private static final Type WORDS = new Type(Type.Element.STRING, 1);

    private static Value words(String... words) {
        return Value.array(Stream.of(words).<Value>map(Value.Text::new).toList());
    }

    private static Steps.Step step(int line, String grid, String i) {
        Map<String, String> values = new LinkedHashMap<>(Map.of("grid", grid));
        values.put("i", i);
        values.put("words", "['a, b', \"" + MARKUP + "\"]");
        return new Steps.Step(Location.of(line), "turn", 1, false, 0, 0, values);
    }

    private static void open(int width, int height) throws IOException {
        Signature signature = new Signature("turn", List.of(new Signature.Parameter("words", WORDS)), WORDS);
        Case only = new Case(new Input(List.of(words("a", MARKUP))), words(MARKUP, "a"));
        Exercise exercise = new DescribedExercise(
                new Description("Turn", "Turn", "Turn.", List.of(), signature),
                Map.of(InputGroup.EXAMPLES, List.of(only)),
                input -> List.of());
        Solution solution = new Solution() {
            @Override
            public void ask(Inputs inputs, Predicate<Reply> listener) {
                int answered = 0;
                while (answered < inputs.size() && listener.test(Reply.of(words(MARKUP, "b")))) {
                    answered++;
                }
            }

            @Override
            public Optional<Steps> steps(Input input, Reply reply, List<Steps.Fold> skipped) {
                return Optional.of(new Steps(
                        List.of(
                                step(1, "[[0, 0], [0, 0]]", "0"),
                                step(2, "[[0, 0], [7, 0]]", "0"),
                                step(3, "[[0, 0], [7, 0]]", "1")),
                        skipped,
                        true));
            }

            @Override
            public SourceCode code() {
                return SourceCode.of(List.of("grid[1][0] = 7", "i += 1", "return words"), Map.of());
            }

            @Override
            public Literal literal() {
                return Literal.JAVA;
            }
        };
        String page = ReportPage.start("turn.py", List.of())
                + Article.of(0, "turn.py", new Checker(exercise).check(solution, Detail.STEPS))
                + ReportPage.end("", "");
        resize(width, height);
        browser.get(Files.writeString(folder.resolve("page.html"), page).toUri().toString());
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(each -> each.getDomProperty("textContent"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1366, 768", "375, 667", "667, 320"})
    void theCellsThatAStepChangedAreMarkedAndAllIsInViewTogether(int width, int height) throws IOException {
        open(width, height);
        browser.executeScript("document.querySelector('.panels').scrollIntoView()");
        assertThat(texts(".case figcaption")).containsExactly("words", "expected", "actual");
        assertThat(texts(".case .marked")).containsExactly("\"a\"", "\"b\"");
        assertThat(texts(".status").get(0)).isEqualTo("Step 3 of 3. Line 3 runs. This is its last step.");
        assertThat(texts(".values .marked")).isEmpty();
        browser.findElement(By.cssSelector("[data-go=back]")).click();
        assertThat(texts(".values td")).containsExactly("0", "0", "7", "0", "'a, b'", "\"" + MARKUP + "\"");
        assertThat(texts(".values .marked")).containsExactly("7");
        assertThat(texts(".files .current")).containsExactly("i += 1");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.executeScript("""
                        return document.documentElement.scrollWidth <= innerWidth && ['.current', '.values .marked', '.case', '.status']
                          .map((name) => document.querySelector(name).getBoundingClientRect())
                          .every((box) => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)""")).isEqualTo(true);
        Files.write(Path.of("target/tables-" + width + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }
}
