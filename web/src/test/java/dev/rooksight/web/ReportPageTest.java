package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.LambdaSolution;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** A check's page in a real browser. Screenshots are left in target/, to be looked at. */
class ReportPageTest extends Browser {
    private static final String MARKUP = "</pre></ol><script>document.title='x'</script><img src=x>&amp;{{name}}";
    private static final SourceCode CODE = new SourceCode(
            List.of("find(board[0][0] == 'R')", "// " + MARKUP, "down(board[r][0])", "right(board[0][c])"),
            List.of(new Diagnostic(Location.of(2), MARKUP)),
            "");

    /** It answers 1 to everything, and is said to have made these reads. */
    private static final Report REPORT = new Checker(Task.PUZZLE).check(new Solution() {
        @Override
        public void ask(BoardList boards, Predicate<Reply> listener) {
            new LambdaSolution(board -> 1).ask(boards, reply -> listener.test(reply.withPrinted(MARKUP)));
        }

        @Override
        public Optional<Trace> trace(char[][] board, Reply reply) {
            return Optional.of(
                    new Trace(List.of(read(1, 0, 0), read(3, 1, 0), read(3, 2, 0), read(4, 0, 8)), true, null));
        }

        @Override
        public SourceCode code() {
            return CODE;
        }

        @Override
        public Literal literal() {
            return Literal.JAVA;
        }
    });

    private static Trace.Read read(int line, int row, int column) {
        return new Trace.Read(line, row, column, column < 8 ? new Square(row, column) : null, Trace.Kind.INDEXED);
    }

    private static void open(Report... reports) throws IOException {
        StringBuilder page = new StringBuilder(ReportPage.start());
        List.of(reports).forEach(report -> page.append(ReportPage.article(MARKUP, report)));
        browser.get(Files.writeString(Files.createTempFile(folder, "report", ".html"), page + ReportPage.end("", ""))
                .toUri()
                .toString());
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    /** The lit line, and the lit square as its row and column. */
    private static String lit() {
        WebElement cursor = find(".cursor");
        return find(".code .current").getText() + " " + Integer.parseInt(cursor.getDomAttribute("y")) / 48 + ","
                + Integer.parseInt(cursor.getDomAttribute("x")) / 48;
    }

    @Test
    void theLineAndTheSquareLightUpTogether() throws IOException {
        open(REPORT);
        assertThat(lit()).isEqualTo("down(board[r][0]) 1,0");
        find("[data-go=next]").click();
        assertThat(lit()).isEqualTo("down(board[r][0]) 2,0");
        find(".code li:nth-child(4)").click();
        assertThat(lit()).isEqualTo("right(board[0][c]) 0,8");
        assertThat(find(".status").getText()).contains("4 of 4. Line 4 reads [0][8]: off the board.");
        assertThat(browser.findElements(By.cssSelector(".aside .high"))).hasSize(49);
        assertThat(find(".aside").getText()).contains("The right walk", "0 captures");
    }

    @Test
    void thePageOpensOnTheLocatedLineWithTheFixFolded() throws IOException {
        open(REPORT.with(new SearchResult.Located("", CODE.lines(), List.of(4), false, "+" + MARKUP)));
        assertThat(find(".code .located").getText()).isEqualTo("right(board[0][c])");
        assertThat(lit()).isEqualTo("right(board[0][c]) 0,8");
        assertThat(find(".found").getText())
                .contains("line 4", "right(board[0][c])")
                .doesNotContain(MARKUP);
        find(".found summary").click();
        assertThat(find(".found").getText()).contains("+" + MARKUP);
    }

    @Test
    void noOtherLineIsLitAtFirst() throws IOException {
        open(REPORT.with(new SearchResult.Located("", CODE.lines(), List.of(2), false, null)));
        assertThat(browser.findElements(By.cssSelector(".code .current"))).isEmpty();
        find("[data-go=next]").click();
        assertThat(lit()).isEqualTo("down(board[r][0]) 2,0");
    }

    @Test
    void aLocatedHelperIsListedBesideTheSolution() throws IOException {
        open(REPORT.with(new SearchResult.Located("walk.py", List.of("one", MARKUP), List.of(2), false, null)));
        assertThat(find(".code .located").getText()).isEqualTo(MARKUP);
        assertThat(lit()).isEqualTo("down(board[r][0]) 1,0");
        assertThat(browser.findElements(By.cssSelector(".found details"))).isEmpty();
    }

    @Test
    void theKeyboardIsEnough() throws IOException {
        open(REPORT);
        new Actions(browser).sendKeys(Keys.TAB, Keys.TAB, Keys.HOME).perform();
        assertThat(lit()).isEqualTo("find(board[0][0] == 'R') 0,0");
        new Actions(browser).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT).perform();
        assertThat(lit()).isEqualTo("down(board[r][0]) 2,0");
        new Actions(browser).sendKeys(Keys.TAB, Keys.TAB, Keys.ENTER).perform();
        assertThat(lit()).isEqualTo("down(board[r][0]) 1,0");
    }

    @Test
    void codeAndOutputStayText() throws IOException {
        open(REPORT, Report.aborted(new Problem.DoesNotCompile(CODE.warnings(), ""), 0, CODE));
        assertThat(browser.getTitle()).isEqualTo("Rooksight report");
        assertThat(browser.findElements(By.cssSelector("img, main script"))).isEmpty();
        for (String selector : List.of("h1", ".code", ".details", ".message.unrunnable", ".blamed")) {
            assertThat(find(selector).getText()).contains(MARKUP);
        }
    }

    @Test
    void itFitsAPhoneInTheDark() throws IOException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 2, "mobile", true));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        try {
            browser.get(Path.of("../docs/report.html").toAbsolutePath().toUri().toString());
            assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);
            assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(20, 23, 28, 1)");
            WebElement status = find(".status");
            assertThat(status.getText()).contains("board[r][column]");
            assertThat(status.getRect().y
                            + status.getRect().height
                            - find(".picture").getRect().y)
                    .isLessThan(640);
            Files.write(Path.of("target/report-phone.png"), browser.getScreenshotAs(OutputType.BYTES));
        } finally {
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
            browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of());
        }
    }
}
