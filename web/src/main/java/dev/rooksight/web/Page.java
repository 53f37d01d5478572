package dev.rooksight.web;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Target;
import dev.rooksight.draw.Explanation;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Fills the template: one file that holds the board, the style and both scripts. */
public final class Page {
    /** The most words to give where scripts are off, which keeps the file under 200 KB. */
    private static final int MAX_TEXT = 20_000;

    private Page() {}

    /** The name, which may be empty, says where the board came from. */
    public static String of(Board board, Rules rules, String name) {
        Explanation explanation = Explanation.of(board, rules);
        String text = explanation.text();
        Map<String, String> values = Map.of(
                "text",
                text.length() <= MAX_TEXT ? text : "Answer: " + explanation.answer(),
                "name",
                Template.escape(name.replaceAll("\\p{Cc}", " ")),
                "rows",
                Arrays.stream(board.toArray()).map(String::new).collect(Collectors.joining("/")),
                "black",
                rules.side() == Side.BLACK ? "checked" : "",
                "any",
                rules.target() == Target.ANY ? "checked" : "",
                "moves",
                rules.countsMoves() ? "checked" : "",
                "captures",
                rules.countsMoves() ? "" : "checked",
                "distinct",
                rules.isDistinct() ? "checked" : "");
        return Template.fill("page.html", values);
    }
}
