package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.draw.Explanation;
import dev.rooksight.text.BoardReader;
import dev.rooksight.text.Notation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The page in a real browser. Screenshots are left in target/, to be looked at. */
class PageTest extends Browser {
    private static final Board EXAMPLE = BoardReader.parse("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8");

    @BeforeEach
    void openExample() throws IOException {
        open(EXAMPLE, Rules.PUZZLE, "example-3.txt");
    }

    private static void open(Board board, Rules rules, String name) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "page", ".html"), Page.of(board, rules, name));
        assertThat(Files.size(file)).isLessThan(200_000);
        browser.get(file.toUri().toString());
    }

    private static WebElement find(String id) {
        return browser.findElement(By.id(id));
    }

    private static String text(String id) {
        return find(id).getDomProperty("textContent");
    }

    private static void press(String label) {
        browser.findElement(By.xpath("//button[text()='" + label + "']")).click();
    }

    private static void paste(String text) {
        browser.executeScript("$('text').value = arguments[0]; $('read').click()", text);
    }

    private static String copied(String label) {
        press(label);
        return find("text").getDomProperty("value");
    }

    private static void screenshot(String name) throws IOException {
        Files.write(Path.of("target", name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    @Test
    void opensOnTheBoardAndRulesGiven() throws IOException {
        assertThat(text("answer")).isEqualTo("3 captures");
        assertThat(text("rays")).contains("white bishop on d3 [5][3]: blocked");
        open(Board.of("..r.B"), Rules.PUZZLE.withSide(Side.BLACK).withMoves(true), "");
        assertThat(text("answer")).isEqualTo("4 moves");
        press("Copy FEN");
        assertThat(text("message")).contains("one row");
    }

    @Test
    void stepsForwardAndBack() throws IOException {
        List<String> seen = new ArrayList<>();
        for (int step = 1; step <= 5; step++) {
            press("Next step");
            seen.add(text("step-square") + " " + text("step-direction") + " " + text("step-count"));
        }
        assertThat(seen)
                .containsExactly(
                        "[2][3] up from d5 1",
                        "[4][3] down from d5 1",
                        "[5][3] down from d5 1",
                        "[3][2] left from d5 1",
                        "[3][1] left from d5 2");
        screenshot("stepping");
        press("Back");
        press("Back");
        assertThat(text("step-words")).contains("stops", "blocked by its own side");
        assertThat(text("picture")).contains("1 capture so far");
    }

    @Test
    void editsByMouse() {
        WebElement squares = browser.findElement(By.cssSelector("#picture .board"));
        int size = squares.getRect().getWidth() / 8;
        new Actions(browser).moveToElement(squares, -size / 2, size / 2).click().perform();
        assertThat(text("answer")).isEqualTo("4 captures");
        assertThat(copied("Copy FEN")).isEqualTo("8/3p4/3p4/pp1R1pB1/3p4/3B4/3p4/8");
        press("Example 1");
        find("moves").click();
        assertThat(text("answer")).isEqualTo("11 moves");
        press("Example 2");
        assertThat(text("answer")).isEqualTo("0 moves");
    }

    @Test
    void editsAndResizesByKeyboard() {
        find("board").sendKeys("R", Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.DELETE, Keys.RIGHT, Keys.SPACE);
        assertThat(text("square")).isEqualTo("c5 [3][2]: black pawn");
        assertThat(text("answer")).isEqualTo("4 captures");
        find("width").sendKeys(Keys.BACK_SPACE, "4", Keys.TAB);
        find("height").sendKeys(Keys.chord(Keys.CONTROL, "a"), "4", Keys.TAB);
        assertThat(copied("Copy grid")).isEqualTo("R...\n...p\n...p\np.pR");
        find("width").sendKeys(Keys.END, "00", Keys.TAB);
        assertThat(text("message")).contains("1 to 64");
        assertThat(copied("Copy array")).startsWith("[[\"R\",\".\",\".\",\".\"],");
    }

    @Test
    void readsEverySampleAsTheJvmDoes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../core/src/test/resources/inputs"))) {
            for (Path file :
                    files.filter(each -> !each.toString().contains("utf16")).toList()) {
                String sample = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                Editor jvm = new Editor(".");
                String said = jvm.paste(sample);
                paste(sample);
                assertThat(text("message")).as("%s", file).isEqualTo(said);
                if (jvm.pastedCount() > 0) {
                    assertThat(text("picture")).as("%s", file).contains(jvm.answer(), "FEN: ");
                }
            }
        }
    }

    @Test
    void keepsItsBoardWhenGivenABadOne() {
        paste("R.x..\n.....\np....");
        assertThat(text("message")).startsWith("Error: line 1: row 0, column 2: found 'x'");
        paste("R64/p64");
        assertThat(text("message")).contains("has 1 capture", "up to 64");
        assertThat(text("answer")).isEqualTo("3 captures");
        paste("Rp/2\nRp/p1");
        find("pasted").sendKeys(Keys.DOWN);
        assertThat(text("answer")).isEqualTo("2 captures");
    }

    @Test
    void agreesWithTheJvmOnRandomBoards() {
        Random random = new Random(999);
        for (int round = 0; round < 120; round++) {
            char[][] cells = new char[round % 2 == 0 ? 8 : 2 + random.nextInt(12)][round % 2 == 0 ? 8 : 3 + round % 11];
            for (char[] row : cells) {
                for (int column = 0; column < row.length; column++) {
                    row[column] = "RrppPBq.............".charAt(random.nextInt(20));
                }
            }
            Board board = Board.of(cells);
            Rules rules = Rules.PUZZLE.withMoves(random.nextBoolean()).withDistinct(random.nextBoolean());
            browser.executeScript(
                    "$(arguments[0]).checked = true; $('distinct').checked = arguments[1]",
                    rules.countsMoves() ? "moves" : "captures",
                    rules.isDistinct());
            paste(List.of(Notation.values()).get(round % 3).write(board));
            assertThat(text("answer")).as("%s", board).startsWith(rules.count(board) + " ");
            assertThat(browser.executeScript("return editor.svg(step)"))
                    .isEqualTo(Explanation.of(board, rules).svg());
        }
    }

    @Test
    void savesThePicture() throws IOException, InterruptedException {
        press("Save SVG");
        Path saved = folder.resolve("board.svg");
        for (int waits = 0; waits < 300 && !(Files.exists(saved) && Files.size(saved) > 0); waits++) {
            Thread.sleep(100);
        }
        assertThat(saved).hasContent(Explanation.of(EXAMPLE, Rules.PUZZLE).svg());
    }

    @Test
    void namesAndPastedTextStayText() throws IOException {
        String name = "</title></script><img src=x onerror=alert(1)>&amp;{{core.js}}$1";
        open(EXAMPLE, Rules.PUZZLE, name);
        assertThat(text("name")).isEqualTo(name);
        paste("[['R','.','.','.','.'],['p','.','.','.','&lt;img src=x&gt;']]");
        assertThat(text("message")).contains("<img src=x>");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    }

    @Test
    void fitsAPhoneInTheDarkEvenAtTheLargestSize() throws IOException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 1500, "deviceScaleFactor", 1, "mobile", true));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        try {
            screenshot("phone");
            assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);
            assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                    .contains("20, 23, 28");
            open(Board.of(Collections.nCopies(64, "R.p.".repeat(16)).toArray(String[]::new)), Rules.PUZZLE, "");
            screenshot("phone-64");
            assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);
            assertThat(text("answer")).isEqualTo(64 * 31 + " captures");
        } finally {
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
            browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of()));
        }
    }
}
