package dev.rooksight.run.syntax;

import dev.rooksight.run.syntax.Statement.Block;

/** Finds the statements of a language whose blocks are indented. */
final class IndentParser {
    private static final String[] HEADERS = {
        "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with", "match", "case"
    };

    private final Tokens tokens;
    private int at;

    IndentParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Adds statements for as long as they are indented further than this. */
    void parse(Block block, int outerIndent) {
        while (at < tokens.size() && tokens.indent(at).length() > outerIndent) {
            int first = at;
            int last = endOfLine(first);
            at = last + 1;
            int colon = tokens.is(first, HEADERS) ? tokens.find(first, last, ":") : -1;
            if (colon < 0) {
                addSimple(block, first, last);
                continue;
            }
            Statement statement = new Statement(block, first, tokens.get(first).text());
            if (colon < last) {
                addSimple(statement.addBody(true), colon + 1, last);
            } else {
                parse(statement.addBody(false), tokens.indent(first).length());
            }
            statement.last = at - 1;
        }
    }

    private void addSimple(Block block, int first, int last) {
        for (int from = first; from <= last; ) {
            int semicolon = tokens.find(from, last, ";");
            Statement statement = new Statement(block, from, tokens.get(from).text());
            statement.last = semicolon < 0 ? last : semicolon;
            from = statement.last + 1;
        }
    }

    /** Brackets and a backslash carry a line on. */
    private int endOfLine(int first) {
        int next = tokens.next(first);
        while (next < tokens.size() && (!tokens.startsLine(next) || tokens.is(next - 1, "\\"))) {
            next = tokens.next(next);
        }
        return next - 1;
    }
}
