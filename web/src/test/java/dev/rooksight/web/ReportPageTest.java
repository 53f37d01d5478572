package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.rook.LambdaSolution;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.text.BoardReader;
import dev.rooksight.web.report.ReportPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.print.PrintOptions;

/** A check's page in a real browser. Screenshots are left in target/, to be looked at. */
class ReportPageTest extends Browser {
    private static final String MARKUP = "</pre></ol><script>document.title='x'</script><img src=x>&amp;{{name}}";
    private static final Location HELPER = new Location("ray.py", 2);

    /** 150 lines. It searches on line 1, and walks on lines 72 and 144 and in a helper. */
    private static final SourceCode CODE = new SourceCode(
            IntStream.rangeClosed(1, 150)
                    .mapToObj(line -> line == 1
                            ? "if board[r][c] == 'R'"
                            : line == 2 ? MARKUP : "line" + line + " >= other && ".repeat(line % 3 * 5))
                    .toList(),
            Map.of(HELPER.file(), List.of(MARKUP, "helper")),
            List.of(new Diagnostic(Location.of(148), MARKUP)),
            null);

    /** The rook is on [0][0]. The search reads the top row and the next, and the walk then goes down and off the board. */
    private static final List<Trace.Read> READS = Stream.concat(
                    IntStream.range(0, 16).mapToObj(square -> read(Location.of(1), square / 8, square % 8)),
                    Stream.of(
                            read(Location.of(72), 1, 0),
                            read(Location.of(72), 1, 0),
                            read(HELPER, 2, 0),
                            read(Location.of(144), 8, 0)))
            .toList();

    /** In pixels on the screen, once the page has been laid out. */
    private static final String SMALLEST_TEXT = """
            const size = (each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
            requestAnimationFrame(() => setTimeout(() => arguments[0](Math.min(...[...document.querySelectorAll('main *')]
                .filter((each) => !each.firstElementChild && each.textContent && each.getClientRects().length).map(size)))));""";

    private static final Reply CRASH = Reply.of(Reply.Kind.BAD_INDEX, MARKUP, Location.of(144));

    private static Trace.Read read(Location at, int row, int column) {
        return new Trace.Read(at, row, column, row < 8 ? new Square(row, column) : null, Trace.Kind.INDEXED);
    }

    private static Steps.Step step(Location at, int readsBefore, int r) {
        return new Steps.Step(
                at, "solve", 1, false, readsBefore, readsBefore > 16 ? 1 : 0, Map.of("r", "" + r, "text", MARKUP));
    }

    /** A solution that gives this reply, and is said to have made those reads. */
    private static Report report(Reply reply, Tracing tracing, Trace.Write... writes) {
        List<Steps.Step> steps = new ArrayList<>();
        IntStream.range(0, 16).forEach(reads -> steps.add(step(Location.of(1), reads, reads)));
        steps.addAll(List.of(
                step(Location.of(70), 16, 0),
                step(Location.of(72), 16, 1),
                step(HELPER, 18, 2),
                step(Location.of(144), 19, 2)));
        Solution solution = new Solution() {
            @Override
            public void ask(Inputs inputs, Predicate<Reply> listener) {
                new LambdaSolution(board -> 0).ask(inputs, unused -> listener.test(reply.withPrinted(MARKUP)));
            }

            @Override
            public Tracing tracing() {
                return tracing;
            }

            @Override
            public Optional<Trace> trace(Input input, Reply given) {
                return Optional.of(new Trace(READS, List.of(writes), true, null))
                        .filter(trace -> tracing != Tracing.NOTHING);
            }

            @Override
            public Optional<Steps> steps(Input input, Reply given, List<Steps.Fold> skipped) {
                return Optional.of(new Steps(steps, skipped, true)).filter(all -> tracing == Tracing.STEPS);
            }

            @Override
            public SourceCode code() {
                return CODE;
            }

            @Override
            public Literal literal() {
                return Literal.JAVA;
            }
        };
        return new Checker(RookExercise.on(BoardReader.parse("R7/8/8/p7/8/8/8/8"), Rules.PUZZLE))
                .check(solution, Detail.STEPS);
    }

    private static SearchResult.Located located(String file, int line, String fix) {
        return new SearchResult.Located(file, List.of(new SearchResult.Fault(List.of(line), false)), null, fix, null);
    }

    private static void open(Report... reports) throws IOException {
        StringBuilder page = new StringBuilder(ReportPage.start(MARKUP, Collections.nCopies(reports.length, MARKUP)));
        IntStream.range(0, reports.length).forEach(index -> page.append(Article.of(index, MARKUP, reports[index])));
        browser.get(Files.writeString(
                        Files.createTempFile(folder, "report", ".html"), page + ReportPage.end("Summary", "0 of 2"))
                .toUri()
                .toString());
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static String status() {
        return find(".status").getText();
    }

    /** Whether its first line is in the window, and nothing hides it. */
    private static boolean isInView(String selector) {
        return (Boolean) browser.executeScript("""
                const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
                const hit = document.elementFromPoint(box.left + box.width / 2, box.top + Math.min(8, box.height / 2));
                return element.contains(hit) && box.bottom <= innerHeight;""", selector);
    }

    @Test
    void theLineTheSquareAndTheVariablesGoTogether() throws IOException {
        open(report(CRASH, Tracing.STEPS));
        assertThat(status()).endsWith("Line 144 reads [8][0] (off the board). It crashes here.");
        assertThat(browser.findElements(By.cssSelector(".values .changed"))).isEmpty();
        press(Keys.ARROW_LEFT);
        assertThat(find(".files .current").getText()).isEqualTo("helper");
        assertThat(find(".square.current").getDomAttribute("data-square")).isEqualTo("[2][0]");
        assertThat(find(".values .changed").getText()).isEqualTo("r2");
        press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(status()).endsWith("Line 70 runs.");
        find("[data-go=deciding]").click();
        assertThat(status()).endsWith("It crashes here.");
    }

    @Test
    void theSearchIsFoldedAndASquareLeadsToItsReads() throws IOException {
        open(report(CRASH, Tracing.STEPS));
        find("[data-square='[1][0]']").click();
        assertThat(status()).contains("Line 1 looks for the rook on 12 more squares");
        find("[data-square='[1][0]']").click();
        assertThat(status()).endsWith("Line 72 reads [1][0] (empty).");
        find("[data-square='[5][5]']").click();
        assertThat(status()).isEqualTo("None of these steps reads [5][5].");
        find(".files .blamed").click();
        press(Keys.ARROW_LEFT);
        assertThat(status()).contains("Line 2 of ray.py");
    }

    @Test
    void withReadsAloneOneSquareIsOneStep() throws IOException {
        open(report(CRASH, Tracing.READS));
        press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(status()).endsWith("Line 72 reads [1][0] (empty).");
        press(Keys.ARROW_LEFT);
        assertThat(status()).contains("Line 1 looks for the rook");
        assertThat(find(".variables").getText()).contains("need a debugger");
    }

    @Test
    void withNoStepperItSaysWhy() throws IOException {
        open(report(CRASH, Tracing.NOTHING));
        assertThat(find(".aside").getText()).contains("nothing to step through", "The right walk");
        assertThat(isInView(".files .blamed")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1366, 650", "900, 900", "360, 640", "740, 360", "667, 320"})
    void theLineTheSquareAndTheSentenceStayInView(int width, int height) throws IOException {
        resize(width, height);
        open(report(CRASH, Tracing.STEPS));
        assertThat(isInView(".files .blamed") || height < 400)
                .as("the blamed line, on opening")
                .isTrue();
        for (int step = 0; step < 8; step++) {
            press(Keys.ARROW_LEFT);
            assertThat(List.of(".files .current", ".status", "[data-square='[0][0]']", "[data-square='[7][7]']"))
                    .as(status())
                    .allMatch(ReportPageTest::isInView);
        }
        assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        assertThat(
                        browser.executeScript(
                                "return [...document.querySelectorAll('.operator')].map(each => each.getClientRects().length).every(parts => parts === 1)"))
                .isEqualTo(true);
        assertThat((Number) browser.executeAsyncScript(SMALLEST_TEXT)).matches(pixels -> pixels.doubleValue() >= 11);
        assertThat(find(".picture svg").getRect().height).isGreaterThan(150);
        Files.write(Path.of("target/report-" + width + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    @Test
    void onPaperEveryLineIsShownAndNoButton() throws IOException {
        resize(720, 1000);
        open(report(CRASH, Tracing.STEPS).with(located("", 72, null)));
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(browser.findElements(By.cssSelector("button, input"))).noneMatch(WebElement::isDisplayed);
        int end = 0;
        for (String selector : List.of(
                ".message", ".files .located", ".files .blamed", ".files ol:last-child li:last-child", ".aside svg")) {
            browser.executeScript("scrollTo(0, arguments[0])", find(selector).getRect().y - 50);
            assertThat(isInView(selector)).as(selector).isTrue();
            assertThat(find(selector).getRect().y).as(selector).isGreaterThanOrEqualTo(end);
            end = find(selector).getRect().y + find(selector).getRect().height;
        }
        Files.write(
                Path.of("target/report.pdf"),
                Base64.getDecoder().decode(browser.print(new PrintOptions()).getContent()));
    }

    @Test
    void thePageOpensOnTheLocatedLineWithTheFixFolded() throws IOException {
        open(report(Reply.of(0), Tracing.STEPS).with(located(HELPER.file(), 2, "+" + MARKUP)));
        assertThat(find(".files .located.current").getText()).isEqualTo("helper");
        assertThat(isInView(".files .located")).isTrue();
        assertThat(find(".found").getText())
                .contains("line 2 of ray.py", "2 | helper")
                .doesNotContain(MARKUP);
        find(".found summary").click();
        assertThat(find(".found").getText()).contains("+" + MARKUP);
    }

    @Test
    void thePageOpensOnTheRunThatGoesWrongOrElseOnTheLast() throws IOException {
        Report wrong = report(Reply.of(0), Tracing.STEPS);
        open(wrong.with(
                located("", 1, null).withWrongStep(wrong.shown().steps().all().get(1))));
        assertThat(status()).startsWith("Step 2 of").endsWith("From here on, a fixed version runs differently.");
        find("[data-go=deciding]").click();
        assertThat(status()).contains("The walk gets no nearer");
        find("[data-go=deciding]").click();
        assertThat(status()).startsWith("Step 2 of");

        open(wrong.with(located("", 1, null)));
        assertThat(status()).contains("Line 1 ");
        press(Keys.ARROW_RIGHT);
        assertThat(status()).contains("Line 70 ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[data-go=back]",
                "input",
                ".files .blamed",
                ".files h2",
                "[data-square='[1][0]']",
                ".values",
                ".status"
            })
    void homeAndEndWorkAfterAClickOnAnyPartOfTheStepper(String part) throws IOException {
        open(report(CRASH, Tracing.STEPS), report(CRASH, Tracing.STEPS));
        find(part).click();
        press(Keys.HOME);
        assertThat(status()).startsWith("Step 1 of");
        press(Keys.END);
        assertThat(status()).endsWith("It crashes here.");
    }

    @Test
    void aMissingLineIsShownBetweenItsNeighboursAndAWriteOnItsSquare() throws IOException {
        SearchResult.Fault gap = new SearchResult.Fault(List.of(72, 73), true);
        Trace.Write write = new Trace.Write(Location.of(72), new Square(5, 5), "'<'", false, 18);
        open(report(Reply.of(0), Tracing.STEPS, write)
                .with(new SearchResult.Located("", List.of(gap), null, null, null)));
        assertThat(browser.findElements(By.cssSelector(".files .located"))).isEmpty();
        assertThat(find(".files .above-gap.current").getText()).startsWith("line72");
        assertThat(status()).contains("Line 72 writes '<' on [5][5].");
        assertThat(find(".written-value").getText()).isEqualTo("'<'");
        assertThat(find(".square.written").getDomAttribute("data-square")).isEqualTo("[5][5]");
        find("[data-go=back]").click();
        assertThat(browser.findElements(By.cssSelector(".written-value, .square.written")))
                .isEmpty();
    }

    @Test
    void ifTheLocatedLineNeverRanNoOtherIsLitAtFirst() throws IOException {
        open(report(Reply.of(0), Tracing.STEPS).with(located("", 100, null)));
        assertThat(browser.findElements(By.cssSelector(".files .current"))).isEmpty();
        assertThat(isInView(".files .located")).isTrue();
        find("[data-go=deciding]").click();
        assertThat(status())
                .endsWith("Line 2 of ray.py reads [2][0] (empty). The walk gets no nearer to [3][0] than this.");
    }

    @Test
    void severalReportsHaveAnOverviewAndTheirTextStaysText() throws IOException {
        open(
                report(CRASH, Tracing.STEPS),
                Report.aborted(
                        new RookExercise(Variant.PUZZLE),
                        new Problem.DoesNotCompile(CODE.warnings(), List.of()),
                        0,
                        CODE));
        assertThat(browser.getTitle()).isEqualTo(MARKUP + " - Rooksight");
        assertThat(browser.findElements(By.cssSelector("img, main script"))).isEmpty();
        for (String selector : List.of("nav a", "article h1", ".values", ".details", "#report-1 .words pre")) {
            assertThat(find(selector).getText()).contains(MARKUP);
        }
        assertThat(find("main > nav:first-child").getText())
                .contains("CRASH", "reads-off-board", "UNRUNNABLE", "0 of 2");
        find("nav li:last-child a").click();
        assertThat(isInView("#report-1 .files .blamed")).isTrue();
    }

    @Test
    void thePageInTheDocsHasADarkTheme() {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        browser.get(Path.of("../docs/report.html").toAbsolutePath().toUri().toString());
        assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(20, 23, 28, 1)");
        assertThat(find(".files .current").getText()).contains("board[row][c]");
    }
}
