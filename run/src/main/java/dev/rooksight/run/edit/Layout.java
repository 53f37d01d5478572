package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.stream.Stream;

/** Changes that add or remove a whole statement, and leave the code around it as people would write it. */
public final class Layout {
    private Layout() {}

    /** Not so an expression of Rust that gives its block a value. Nothing may come after that. */
    public static boolean isClosed(Statement statement) {
        Span code = statement.span();
        return !code.file().syntax().needsSemicolons() || code.endsWith(";", "}");
    }

    /** The text may have several lines, which are indented as the first will be. */
    public static Change insert(Slot slot, String text) {
        Span neighbour = slot.neighbour().span();
        String indent = neighbour.indent();
        String indented = text.replace("\n", "\n" + indent);
        boolean needsBraces = slot.neighbour().block().braceless()
                && !neighbour.file().syntax().isIndented();
        if (neighbour.startsLine() && neighbour.endsLine() && !needsBraces) {
            Span previous = slot.previousToken();
            List<Integer> between = Stream.of(previous.line(), previous.next().line())
                    .filter(line -> line > 0)
                    .toList();
            int at = slot.isAfter() ? endOfLine(neighbour) : endOfPreviousLine(neighbour);
            return new Change(at, at, "\n" + indent + indented, between, true);
        }
        String joined = slot.isAfter() ? join(neighbour.text(), indented) : join(indented, neighbour.text());
        return Change.replace(neighbour, needsBraces ? "{ " + joined + " }" : joined)
                .blaming(List.of((slot.isAfter() ? neighbour.lastToken() : neighbour).line()));
    }

    /** Adds a copy of a statement, indented anew. */
    public static Change insert(Slot slot, Statement statement) {
        return insert(slot, statement.text().replace("\n" + statement.span().indent(), "\n"));
    }

    private static String join(String one, String other) {
        return one + (one.endsWith(";") || one.endsWith("}") ? " " : "; ") + other;
    }

    public static Change remove(Statement statement) {
        Span code = statement.span();
        boolean isIndented = code.file().syntax().isIndented();
        boolean leavesNoBody = statement.block().statements().size() == 1
                && (isIndented || statement.block().braceless());
        if (leavesNoBody) {
            return Change.replace(code, isIndented ? "pass" : "{}");
        }
        Change blank = Change.replace(code, "");
        String rest = code.file().source().text().substring(code.end(), endOfLine(code));
        if (!code.startsLine() || !rest.isBlank()) {
            // Other code or a remark shares its line.
            return blank;
        }
        return new Change(Math.max(0, endOfPreviousLine(code)), endOfLine(code), "", blank.lines(), false);
    }

    /** For code that starts its line. */
    private static int endOfPreviousLine(Span code) {
        return code.start() - code.indent().length() - 1;
    }

    /** A remark that follows a statement stays with it. */
    private static int endOfLine(Span code) {
        String text = code.file().source().text();
        int end = text.indexOf('\n', code.end());
        return end < 0 ? text.length() : end;
    }
}
