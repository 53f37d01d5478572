package dev.rooksight.web.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.draw.Explanation;
import dev.rooksight.web.report.Template;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Fills the template: one file that holds the board, the style and both scripts. */
public final class Page {
    /** The most words to give where scripts are off, which keeps the file under 200 KB. */
    private static final int MAX_TEXT = 8_000;

    private Page() {}

    /**
     * The name, which may be empty, says where the board came from.
     *
     * @param hidesAnswer whether it takes a guess first. The answer is then nowhere in the file
     */
    public static String of(Board board, Rules rules, String name, boolean hidesAnswer) {
        Explanation explanation = Explanation.of(board, rules);
        String text = hidesAnswer
                ? Arrays.stream(board.toArray()).map(String::new).collect(Collectors.joining("\n", "", "\n\n"))
                        + explanation.question()
                : explanation.text();
        return Template.fill(
                Page.class,
                "page.html",
                Map.of(
                        "text",
                        text.length() <= MAX_TEXT ? text : "Answer: " + explanation.answer(),
                        "name",
                        Template.escape(name.replaceAll("\\p{Cc}", " ")),
                        "address",
                        Template.escape(new Address(board, rules).toString()),
                        "asks",
                        String.valueOf(hidesAnswer)));
    }
}
