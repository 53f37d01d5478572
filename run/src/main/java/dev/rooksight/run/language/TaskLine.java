package dev.rooksight.run.language;

import dev.rooksight.run.source.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A comment such as {@code rook: --size any --rooks 5}, by which a file says what task it is for. People keep these files, so
 * this is a stored format.
 *
 * @param line its number
 */
public record TaskLine(int line, List<String> options) {
    /** A comment about the piece, such as "rook: row 3", has no option. An editor may have made a dash of the hyphens. */
    private static final Pattern FORM = Pattern.compile(
            "(?im)^[ \t]*(?://|#|/?\\*)*+[ \t]*rook[ \t]*:[ \t]*((?:--|[–—])[a-z].*?)[ \t]*(?:\\*/)?[ \t]*$");

    /** A name with spaces stands in quotes. */
    private static final Pattern WORD = Pattern.compile("[\"“]([^\"”]*)[\"”]|\\S+");

    static String text(List<String> options) {
        return options.stream()
                .map(word -> word.contains(" ") ? '"' + word + '"' : word)
                .collect(Collectors.joining(" ", "rook: ", ""));
    }

    static boolean isOne(String comment) {
        return FORM.matcher(comment).matches();
    }

    private static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group().replaceFirst("^[–—]", "--"))
                .toList();
    }

    /** Those in the comments of a text. */
    public static List<TaskLine> in(String text, Language language) {
        Code code = language.code(text);
        return matches(code)
                .map(found -> new TaskLine(code.lineAt(found.start()), words(found.group(1))))
                .toList();
    }

    public static String without(String text, Language language) {
        StringBuilder kept = new StringBuilder(text);
        List<MatchResult> lines = new ArrayList<>(matches(language.code(text)).toList());
        Collections.reverse(lines);
        for (MatchResult line : lines) {
            // A comment that has an end, or follows code, keeps its marks.
            boolean keepsMarks =
                    line.group().contains("*") || (line.start() > 0 && text.charAt(line.start() - 1) != '\n');
            kept.delete(
                    keepsMarks ? line.start(1) : line.start(),
                    keepsMarks ? line.end(1) : Math.min(text.length(), line.end() + 1));
        }
        return kept.toString();
    }

    private static Stream<MatchResult> matches(Code code) {
        return code.comments()
                .flatMap(comment -> FORM.matcher(code.text())
                        .region(comment.start(), comment.end())
                        .results());
    }
}
