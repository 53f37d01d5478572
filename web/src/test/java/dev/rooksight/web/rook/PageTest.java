package dev.rooksight.web.rook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.draw.Explanation;
import dev.rooksight.text.BoardReader;
import dev.rooksight.text.Notation;
import dev.rooksight.web.Browser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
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
        open(Page.of(board, rules, name, false));
    }

    private static void open(String page) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "page", ".html"), page);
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

    private static String address() {
        return browser.getCurrentUrl().replaceAll("^[^#]*#?", "");
    }

    private static void type(String id, CharSequence... keys) {
        find(id).sendKeys(Keys.chord(Keys.CONTROL, "a"));
        find(id).sendKeys(keys);
    }

    private static void shortcut(String key) {
        new Actions(browser)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    /** The answer, the size and the rules, as the controls show them. */
    private static Object controls() {
        return browser.executeScript("return [$('answer').value, $('width').value, $('height').value,"
                + " ...[...$('rules').querySelectorAll(':checked')].map(input => input.id)].join(' ')");
    }

    private static Object isInView(String id) {
        return browser.executeScript(
                "const box = $(arguments[0]).getBoundingClientRect();"
                        + "return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight",
                id);
    }

    private static Path save(String label, String name) throws IOException, InterruptedException {
        Path saved = folder.resolve(name);
        Files.deleteIfExists(saved);
        press(label);
        for (int waits = 0; waits < 300 && !(Files.exists(saved) && Files.size(saved) > 0); waits++) {
            Thread.sleep(100);
        }
        return saved;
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
        find("black").click();
        press("Example 3");
        assertThat(controls()).isEqualTo("3 captures 8 8 captures");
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
        type("width", "2.5", Keys.TAB);
        assertThat(text("message")).contains("whole number");
        assertThat(copied("Copy array")).startsWith("[[\"R\",\".\",\".\",\".\"],");
    }

    @Test
    @Tag("slow")
    void readsEverySampleAsTheJvmDoes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../core/src/test/resources/inputs"))) {
            for (Path file :
                    files.filter(each -> !each.toString().contains("utf16")).toList()) {
                String sample = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                Editor jvm = new Editor("board=1");
                String said = jvm.paste(sample).getText();
                paste(sample);
                assertThat(text("message")).as("%s", file).isEqualTo(said);
                if (jvm.canMove(-1)) {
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
    @Tag("slow")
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
                    "editor.setRules(false, false, ...arguments)", rules.countsMoves(), rules.isDistinct());
            paste(List.of(Notation.values()).get(round % 3).write(board));
            assertThat(text("answer")).as("%s", board).startsWith(rules.count(board) + " ");
            assertThat(browser.executeScript("return svg()"))
                    .isEqualTo(Explanation.of(board, rules).svg());
        }
    }

    @Test
    void savesThePicture() throws IOException, InterruptedException {
        assertThat(save("Save SVG", "board.svg"))
                .hasContent(Explanation.of(EXAMPLE, Rules.PUZZLE).svg());
    }

    @Test
    void reloadBackAndALinkKeepTheBoardAndTheRules() {
        paste("R2/p2");
        type("width", "12", Keys.TAB);
        find("moves").click();
        assertThat(address()).isEqualTo("board=R11/p11&moves");
        assertThat(copied("Copy link")).isEqualTo(browser.getCurrentUrl());
        browser.navigate().refresh();
        assertThat(controls()).isEqualTo("12 moves 12 2 moves");
        assertThat(find("undo").getDomAttribute("aria-disabled")).isEqualTo("true");
        browser.get("about:blank");
        browser.navigate().back();
        assertThat(controls()).isEqualTo("12 moves 12 2 moves");
        press("Example 2");
        browser.navigate().back();
        assertThat(controls()).isEqualTo("12 moves 12 2 moves");
        browser.navigate().back();
        assertThat(controls()).isEqualTo("3 captures 8 8 captures");
    }

    @Test
    void opensEveryStoredLinkAndShowsABadOneAsText() throws IOException {
        String page = browser.getCurrentUrl() + "#";
        for (String line : AddressTest.stored().toList()) {
            browser.get(page + line.split(" ", 3)[0].replace("/", "%2F"));
            assertThat(text("answer")).isEqualTo(line.split(" ", 3)[2]);
        }
        browser.get(page + "board=R&<img src=x>");
        browser.navigate().refresh();
        assertThat(text("message")).startsWith("Error in the address: found '<img src=x>'");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        browser.get(page + "board=%");
        assertThat(text("message")).contains("found '%'");
        assertThat(text("answer")).isEqualTo("3 captures");
    }

    @Test
    void aSavedPageOpensOnTheBoardShown() throws IOException, InterruptedException {
        paste("r1P/3");
        find("black").click();
        String saved = Files.readString(save("Save page", "board.html"));
        assertThat(saved).doesNotContain("example-3", "3 captures");
        open(saved);
        assertThat(controls()).isEqualTo("1 capture 3 2 captures black");
        assertThat(find("notice").isDisplayed()).isFalse();
    }

    @Test
    void everyChangeIsUndoneAndRedone() {
        List<Runnable> changes = List.of(
                () -> find("board").sendKeys("R"),
                () -> press("Clear"),
                () -> press("Example 1"),
                () -> find("distinct").click(),
                () -> type("text", "Rp1/3/R2", Keys.TAB, Keys.ENTER),
                () -> type("height", "1", Keys.ENTER));
        List<Object> states = new ArrayList<>();
        for (Runnable change : changes) {
            states.add(browser.executeScript("return editor.address()"));
            change.run();
        }
        assertThat(states).doesNotHaveDuplicates();
        for (int index = states.size() - 1; index >= 0; index--) {
            shortcut("z");
            assertThat(address()).isEqualTo(states.get(index));
        }
        shortcut("z");
        assertThat(controls()).isEqualTo("3 captures 8 8 captures");
        shortcut("y");
        press("Redo");
        assertThat(address()).isEqualTo(states.get(2));
        press("Undo");
        find("any").click();
        assertThat(find("redo").getDomAttribute("aria-disabled")).isEqualTo("true");
    }

    @Test
    void shrinkingAndSwitchingLoseNothing() {
        paste("R1p/3/p2\nRp/2");
        assertThat(text("message")).isEqualTo("Read 2 boards. The first is 3 x 3.");
        type("height", "1", Keys.TAB);
        type("width", "2", Keys.TAB);
        find("board").sendKeys(Keys.RIGHT, "B");
        find("pasted").sendKeys(Keys.DOWN);
        assertThat(address()).isEqualTo("board=Rp/2");
        find("pasted").sendKeys(Keys.UP);
        press("Example 1");
        browser.navigate().back();
        type("width", "9");
        shortcut("z");
        type("height", "4", Keys.TAB);
        type("width", "3", Keys.TAB);
        assertThat(address()).isEqualTo("board=RBp/3/p2/3");
    }

    @Test
    void aPasteRepairsATextOrReplacesOneThatWasRead() {
        type("text", "/Rp/2/p1");
        shortcut("a");
        shortcut("x");
        type("text", "2/2/");
        find("text").sendKeys(Keys.BACK_SPACE);
        shortcut("v");
        assertThat(address()).isEqualTo("board=2/2/Rp/2/p1");
        type("text", "Rp/p1");
        shortcut("a");
        shortcut("x");
        paste("R2/3");
        shortcut("v");
        assertThat(find("text").getDomProperty("value")).isEqualTo("Rp/p1");
        shortcut("z");
        assertThat(address()).isEqualTo("board=R2/3");
        paste("https://example.org/board.html#board=R1&moves\n");
        assertThat(controls()).isEqualTo("1 move 2 1 moves");
    }

    /** Pastes with the keyboard, at the end of whatever the box holds. */
    private static void pasteFromClipboard(String text) {
        pasteFromClipboard(text, 1_000_000, 1_000_000);
    }

    /** The same in place of those characters. */
    private static void pasteFromClipboard(String text, int from, int to) {
        browser.executeScript(
                "const source = document.body.appendChild(element('textarea', arguments[0]));"
                        + "source.id = 'source'; source.focus(); source.select()",
                text);
        shortcut("c");
        browser.executeScript(
                "$('source').remove(); $('text').focus(); $('text').setSelectionRange(...arguments)", from, to);
        shortcut("v");
    }

    @Test
    void eachPasteIsReadAsIfItWereTheFirst() {
        List<String> texts = List.of(
                "hello world", "R.p\n...\np..", "8/3p4/3R2p/8/8/8/8/8", "8/3p4/3R3p/8/8/8/8/8", "[[\"R\",\"p\"]]");
        for (String first : texts) {
            for (String second : texts) {
                pasteFromClipboard(first);
                Editor expected = new Editor(address().isEmpty() ? "board=" + EXAMPLE.toFen() : address());
                String message = expected.paste(second).getText();
                pasteFromClipboard(second);
                assertThat(text("message")).as("%s, then %s", first, second).isEqualTo(message);
                assertThat(text("answer")).isEqualTo(expected.answer());
                assertThat(find("text").getDomProperty("value")).isEqualTo(second);
            }
        }
    }

    @Test
    void anOldBoardInTheBoxIsNeverTheResultOfAPaste() {
        press("Copy array");
        find("board").sendKeys("p");
        String edited = "board=p7/3p4/3p4/pp1R1pB1/8/3B4/3p4/8";
        pasteFromClipboard("8/3p4/3R2p/8/8/8/8/8");
        assertThat(text("message")).startsWith("Error").contains("rank 6 has 7 squares");
        assertThat(address()).isEqualTo(edited);

        type("text", "R.p", Keys.ENTER, "...", Keys.ENTER, Keys.ENTER);
        pasteFromClipboard("hello world");
        assertThat(text("message")).contains("found no board");
        assertThat(address()).isEqualTo(edited);
        assertThat(find("text").getDomProperty("value")).startsWith("R.p");
    }

    @Test
    void aBoardPastedOnANewLineIsAnotherBoard() {
        pasteFromClipboard("R.p\n...\np..");
        find("text").sendKeys(Keys.ENTER);
        pasteFromClipboard("p.R\n..p");
        assertThat(address()).isEqualTo("board=p1R/2p");
        press("Read");
        assertThat(text("message")).isEqualTo("Read 2 boards. The first is 3 x 3.");
    }

    @Test
    void aPastedRowJoinsTheGridOrReplacesTheSelectedRow() {
        pasteFromClipboard("R.p\n...\np..");
        pasteFromClipboard("B.p", 4, 7);
        assertThat(address()).isEqualTo("board=R1p/B1p/p2");
        pasteFromClipboard("ppp\n", 4, 4);
        assertThat(address()).isEqualTo("board=R1p/ppp/B1p/p2");
        find("text").sendKeys(Keys.chord(Keys.CONTROL, Keys.END), Keys.ENTER);
        pasteFromClipboard("...");
        assertThat(address()).isEqualTo("board=R1p/ppp/B1p/p2/3");

        pasteFromClipboard("B..");
        pasteFromClipboard(".pR\n", 0, 3);
        assertThat(address()).isEqualTo("board=1pR/ppp/B1p/p2/3/B2");

        pasteFromClipboard("Rp/2");
        pasteFromClipboard("p1");
        assertThat(address()).isEqualTo("board=Rp/2/p1");
        pasteFromClipboard("[['R','p'],['.','.']]");
        pasteFromClipboard("['B','p'],", 1, 1);
        assertThat(address()).isEqualTo("board=Bp/Rp/2");
    }

    /** Where in the window a point of an element is. It is given as shares of the width and the height. */
    private static Map<?, ?> point(String selector, double across, double down) {
        return (Map<?, ?>) browser.executeScript(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                        + "return { x: box.left + box.width * arguments[1], y: box.top + box.height * arguments[2] }",
                selector,
                across,
                down);
    }

    private static Map<?, ?> square(int row, int column) {
        return point("#picture .board", (column + 0.5) / 8, (row + 0.5) / 8);
    }

    /** A finger comes down on the first point, moves through the others, and lifts. */
    private static void touch(Map<?, ?>... points) {
        for (int index = 0; index < points.length; index++) {
            browser.executeCdpCommand(
                    "Input.dispatchTouchEvent",
                    Map.of("type", index == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(points[index])));
        }
        browser.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
        browser.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    }

    @Test
    void aPieceIsDraggedByMouse() {
        WebElement squares = browser.findElement(By.cssSelector("#picture .board"));
        int size = squares.getRect().getWidth() / 8;
        Actions onRook = new Actions(browser);
        onRook.moveToElement(squares, -size / 2, -size / 2)
                .clickAndHold()
                .moveByOffset(size, 0)
                .moveByOffset(-size, 0)
                .release()
                .perform();
        onRook.clickAndHold().moveByOffset(6 * size, 0).release().perform();
        assertThat(address()).as("put back, or dropped off the board").isEmpty();
        onRook.moveToElement(squares, -size / 2, -size / 2)
                .clickAndHold()
                .moveByOffset(0, -size)
                .release()
                .perform();
        assertThat(address()).isEqualTo("board=8/3p4/3R4/pp3pB1/8/3B4/3p4/8");
        new Actions(browser).sendKeys(Keys.DELETE).perform();
        assertThat(address()).isEqualTo("board=8/3p4/8/pp3pB1/8/3B4/3p4/8");
        shortcut("z");
        shortcut("z");
        assertThat(address()).isEqualTo("board=" + EXAMPLE.toFen());
    }

    @Test
    void aFingerDragsAPieceAndTapsASquare() throws IOException {
        resize(360, 640);
        open(EXAMPLE, Rules.PUZZLE, "");
        touch(square(3, 3), square(2, 4), square(0, 4));
        assertThat(address()).isEqualTo("board=4R3/3p4/3p4/pp3pB1/8/3B4/3p4/8");
        assertThat(browser.executeScript("return scrollY")).isEqualTo(0L);
        touch(square(3, 0));
        assertThat(address()).isEqualTo("board=4R3/3p4/3p4/1p3pB1/8/3B4/3p4/8");
    }

    @Test
    void aTapOnAButtonThatGoesAwayOrOnANoticeLeavesTheBoardAlone() throws IOException {
        resize(360, 640);
        open(Page.of(EXAMPLE, Rules.PUZZLE, "", true));
        Map<?, ?> button = point("#reveal", 0.5, 0.5);
        // The page's clock is held, so that the taps are a double tap however slow the machine is.
        browser.executeScript("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })");
        touch(button);
        touch(button);
        assertThat(text("answer") + address()).isEqualTo("3 captures");

        open(EXAMPLE, Rules.PUZZLE, "");
        browser.executeScript("say({ kind: '', text: 'Copied.\\nThree\\nlines' }); $('board').scrollIntoView()");
        touch(point("#message", 0.2, 0.9));
        assertThat(find("notice").isDisplayed()).isFalse();
        assertThat(address()).isEmpty();
    }

    @Test
    void aPhoneOnItsSideHasTheBoardBesideTheStepper() throws IOException {
        resize(667, 320);
        open(Page.of(EXAMPLE, Rules.PUZZLE, "", true));
        press("Show the answer");
        browser.executeScript("$('scroller').scrollIntoView()");
        screenshot("phone-sideways");
        assertThat(List.of(isInView("board"), isInView("forward"), isInView("step-words")))
                .containsOnly(true);
        assertThat(find("board").getSize().width).isGreaterThan(240);
    }

    @Test
    void onAPhoneNextStaysUnderTheThumb() throws IOException {
        resize(320, 568);
        open(EXAMPLE, Rules.PUZZLE.withMoves(true), "");
        browser.executeScript("$('forward').scrollIntoView(false)");
        Map<?, ?> next = point("#forward", 0.5, 0.5);
        for (int step = 1; step <= 7; step++) {
            touch(next);
            assertThat(point("#forward", 0.5, 0.5)).isEqualTo(next);
            assertThat(text("step-number")).isEqualTo(step + " of 7");
            assertThat(browser.executeScript("return $('step-words').scrollHeight - $('step-words').clientHeight"))
                    .isEqualTo(0L);
        }
    }

    @Test
    void saysWhenShrinkingHidesPieces() {
        type("height", "5", Keys.TAB);
        assertThat(text("message")).contains("hides 2 pieces");
        type("height", "7", Keys.TAB);
        assertThat(find("notice").isDisplayed()).isFalse();
    }

    @Test
    void onAPhoneTheButtonsAreLargeAndInViewWithWhatTheyChange() throws IOException {
        resize(360, 640);
        open(Page.of(EXAMPLE, Rules.PUZZLE, "", true));
        screenshot("phone-guess");
        assertThat(List.of(isInView("guess"), isInView("reveal"))).containsOnly(true);
        press("Show the answer");
        press("Next step");
        screenshot("phone-step");
        assertThat(List.of(isInView("board"), isInView("forward"), isInView("step-words")))
                .containsOnly(true);
        assertThat(browser.findElements(By.tagName("button")))
                .filteredOn(WebElement::isDisplayed)
                .allSatisfy(button -> assertThat(button.getSize().height).isGreaterThanOrEqualTo(44));
        paste("hello world");
        screenshot("phone-help");
        WebElement notations = browser.findElement(By.cssSelector("#message code"));
        assertThat(notations.getText()).contains("grid   .p");
        assertThat(notations.getCssValue("white-space")).isEqualTo("pre");
        assertThat(notations.getCssValue("font-family")).contains("monospace");
    }

    @Test
    void onASmallLaptopTheFirstStepAndAnErrorAreInView() throws IOException {
        resize(1366, 650);
        screenshot("laptop");
        assertThat(text("step")).contains("0 of 7", "Press “Next step”");
        assertThat(List.of(isInView("board"), isInView("step"))).containsOnly(true);
        paste("Rp/2");
        String fine = find("notice").getCssValue("border-top-color");
        type("text", "Rp/3", Keys.TAB, Keys.ENTER);
        screenshot("error");
        assertThat(isInView("message")).isEqualTo(true);
        assertThat(find("notice").getCssValue("border-top-color")).isNotEqualTo(fine);
        assertThat(text("message")).contains("still the earlier");
        find("board").sendKeys("p");
        assertThat(List.of(find("notice").isDisplayed(), find("name").isDisplayed()))
                .containsOnly(false);
        paste("R4/1R3/2R2/3R1/4R");
        assertThat(browser.findElements(By.cssSelector("#rays h3"))).hasSize(5);
        assertThat(browser.executeScript("return $('rays').scrollHeight - $('rays').clientHeight"))
                .isEqualTo(0L);
    }

    @Test
    void aStepRedrawsOnlyWhatChanges() throws IOException {
        open(
                Board.of(IntStream.range(0, 64)
                        .mapToObj(row -> ".".repeat(row) + "R" + ".".repeat(63 - row))
                        .toArray(String[]::new)),
                Rules.PUZZLE,
                "");
        assertThat((Long) browser.executeScript("""
                showStep(5000);
                const before = new Set(picture.svg.children);
                $('forward').click();
                return [...picture.svg.children].filter(part => !before.has(part)).length
                """)).isBetween(1L, 5L);
        assertThat(browser.executeScript("""
                const whole = Object.assign(document.createElement('div'), { innerHTML: svg() }).firstElementChild;
                return [...whole.children].every((part, index) => part.isEqualNode(picture.svg.children[index]))
                    && whole.children.length === picture.svg.children.length
                """)).isEqualTo(true);
    }

    @Test
    void aQuestionTakesAGuessAndThenShowsTheWalk() throws IOException, InterruptedException {
        String page = Page.of(EXAMPLE, Rules.PUZZLE, "", true);
        assertThat(page).doesNotContain("3 captures", "on d5");
        open(page);
        screenshot("question");
        assertThat(browser.findElement(By.tagName("main")).getDomProperty("innerHTML"))
                .contains("How many captures?")
                .doesNotContain("3 captures", "#capture", "rotate(", "of 7");
        assertThat(save("Save SVG", "board.svg"))
                .hasContent(Explanation.of(EXAMPLE, Rules.PUZZLE).questionSvg());
        type("guess", "4", Keys.ENTER);
        assertThat(text("guessed") + text("answer")).contains("not 4", "3 captures");
        new Actions(browser).sendKeys(Keys.ENTER).perform();
        assertThat(text("step-square")).isEqualTo("[2][3]");
        press("Example 2");
        assertThat(text("answer")).isEmpty();
        type("guess", "0", Keys.ENTER);
        assertThat(text("guessed")).contains("0 is right");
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
    @Tag("slow")
    void fitsAPhoneInTheDarkEvenAtTheLargestSize() throws IOException {
        resize(360, 640);
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        screenshot("phone");
        assertThat(List.of(isInView("tools"), isInView("board"))).containsOnly(true);
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                .contains("20, 23, 28");
        open(Board.of(Collections.nCopies(64, "R.p.".repeat(16)).toArray(String[]::new)), Rules.PUZZLE, "");
        screenshot("phone-64");
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        assertThat(text("answer")).isEqualTo(64 * 31 + " captures");
    }
}
