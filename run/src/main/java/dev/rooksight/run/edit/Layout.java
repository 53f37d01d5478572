package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Token;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.stream.Stream;

/** Changes that add or remove a whole statement, and leave the code around it as people would write it. */
record Layout(ParsedFile file) {
    /** A place for a statement: just before or after another. */
    record Slot(Statement neighbour, boolean after) {
        /** The token that comes before it. */
        int previousToken() {
            return after ? neighbour.last() : neighbour.first() - 1;
        }
    }

    private Tokens tokens() {
        return file.tokens();
    }

    /** Whether a statement may stand there. */
    boolean isOpen(Slot slot) {
        Statement neighbour = slot.neighbour;
        Statement parent = neighbour.parent();
        if (parent == null
                || parent.is("match")
                || (file.syntax().isIndented() && neighbour.block().braceless() && !slot.after)) {
            return false;
        }
        boolean isClosed = !file.syntax().needsSemicolons() || tokens().is(neighbour.last(), ";", "}");
        return slot.after
                ? isClosed && !neighbour.isContinued() && !neighbour.is("break", "continue", "return")
                : !neighbour.isContinuation();
    }

    /** The text may have several lines, all but the first with the indent given. */
    Change insert(Slot slot, String text, String itsIndent) {
        Statement neighbour = slot.neighbour;
        Token first = tokens().get(neighbour.first());
        Token last = tokens().get(neighbour.last());
        String indent = tokens().indent(neighbour.first());
        String indented = text.replace("\n" + itsIndent, "\n" + indent);
        boolean needsBraces = neighbour.block().braceless() && !file.syntax().isIndented();
        if (tokens().startsLine(neighbour.first()) && tokens().startsLine(neighbour.last() + 1) && !needsBraces) {
            int before = slot.previousToken();
            List<Integer> between = Stream.of(
                            tokens().get(before).line(),
                            tokens().get(before + 1).line())
                    .filter(line -> line > 0)
                    .toList();
            int at = slot.after ? endOfLine(last.end()) : first.start() - indent.length() - 1;
            return new Change(at, at, "\n" + indent + indented, between, true);
        }
        String own = file.text(neighbour);
        String joined = slot.after ? join(own, indented) : join(indented, own);
        return new Change(
                first.start(),
                last.end(),
                needsBraces ? "{ " + joined + " }" : joined,
                List.of(slot.after ? last.line() : first.line()),
                false);
    }

    private static String join(String one, String other) {
        return one + (one.endsWith(";") || one.endsWith("}") ? " " : "; ") + other;
    }

    Change remove(Statement statement) {
        Change blank = Change.replace(tokens(), statement.first(), statement.last(), "");
        boolean leavesNoBody = statement.block().statements().size() == 1
                && (file.syntax().isIndented() || statement.block().braceless());
        if (leavesNoBody) {
            return Change.replace(
                    tokens(), statement.first(), statement.last(), file.syntax().isIndented() ? "pass" : "{}");
        }
        String rest = file.source().text().substring(blank.end(), endOfLine(blank.end()));
        if (!tokens().startsLine(statement.first()) || !rest.isBlank()) {
            // Other code or a remark shares its line.
            return blank;
        }
        int start = blank.start() - tokens().indent(statement.first()).length() - 1;
        return new Change(Math.max(0, start), endOfLine(blank.end()), "", blank.lines(), false);
    }

    /** A remark that follows a statement stays with it. */
    private int endOfLine(int offset) {
        int end = file.source().text().indexOf('\n', offset);
        return end < 0 ? file.source().text().length() : end;
    }
}
