package dev.rooksight.run.syntax;

import dev.rooksight.run.syntax.Statement.Block;

/**
 * Finds the statements of a language with braces. It need only be right about the usual: an edit that comes of a wrong
 * guess does not compile, and is dropped.
 */
final class BraceParser {
    private static final String[] CONTROL = {
        "if", "else", "for", "while", "do", "loop", "switch", "match", "try", "catch", "finally"
    };
    private static final String[] DECLARATIONS = {
        "class", "struct", "impl", "namespace", "mod", "interface", "fn", "func", "function"
    };
    private static final String[] ONLY_IN_CODE = {";", "if", "for", "while", "match", "return", "break", "continue"};

    private final Tokens tokens;
    private final Syntax syntax;

    BraceParser(Tokens tokens, Syntax syntax) {
        this.tokens = tokens;
        this.syntax = syntax;
    }

    /** Adds the statements from one token up to another. */
    void parse(Block block, int from, int to) {
        for (int at = from; at < to; ) {
            at = statement(block, at, to).last + 1;
        }
    }

    private Statement statement(Block block, int first, int to) {
        int start = afterLabel(first);
        Statement statement = new Statement(block, first, tokens.get(start).text());
        int last;
        if (tokens.is(start, "case", "default", "public", "private") && endOfCase(start, to) >= 0) {
            last = endOfCase(start, to);
        } else if (tokens.is(start, "#")) {
            // A directive of the preprocessor, or an attribute.
            for (last = start; !tokens.startsLine(last + 1); ) {
                last++;
            }
        } else if (isControl(start)) {
            last = control(statement, start, to);
        } else {
            last = simple(statement, start, to);
        }
        statement.last = Math.max(first, Math.min(last, to - 1));
        return statement;
    }

    /** Some of these words are variables in the other languages. */
    private boolean isControl(int start) {
        return tokens.is(start, CONTROL)
                && tokens.get(start).kind() == Token.Kind.KEYWORD
                && !tokens.is(start + 1, "=", ".");
    }

    private int afterLabel(int first) {
        int name = tokens.is(first, "'") ? first + 1 : first;
        return tokens.get(name).isName() && tokens.is(name + 1, ":") && tokens.is(name + 2, CONTROL) ? name + 2 : first;
    }

    private int endOfCase(int start, int to) {
        int colon = tokens.is(start, "case") ? tokens.find(start, to, ":", "->") : start + 1;
        return tokens.is(colon, ":", "->") ? colon : -1;
    }

    /** Returns the statement's last token, as do the methods below. */
    private int control(Statement statement, int start, int to) {
        int keyword = tokens.is(start, "else") && tokens.is(start + 1, "if") ? start + 1 : start;
        int body = keyword + 1;
        if (!syntax.hasParentheses()) {
            body = tokens.find(body, to, "{");
            // In Go a loop may range over a literal, which has braces too.
            body = tokens.is(tokens.next(body), "{") && !tokens.startsLine(tokens.next(body))
                    ? tokens.next(body)
                    : body;
        } else if (tokens.is(body, "(") && !tokens.is(keyword, "else", "do")) {
            body = tokens.next(body);
        }
        if (body < 0 || body >= to) {
            return start;
        }
        int last = tokens.is(body, "{") ? braces(statement, body) : statement(statement.addBody(true), body, to).last;
        if (tokens.is(start, "do") && tokens.is(last + 1, "while")) {
            last = tokens.next(last + 2) - 1;
            return tokens.is(last + 1, ";") ? last + 1 : last;
        }
        return last;
    }

    private int braces(Statement owner, int opener) {
        parse(owner.addBody(false), opener + 1, tokens.partner(opener));
        return tokens.partner(opener);
    }

    private int simple(Statement statement, int start, int to) {
        Statement parent = statement.parent();
        boolean isArm = parent != null && parent.is("match");
        int depth = 0;
        boolean assigns = false;
        for (int at = start; at < to; at++) {
            assigns |= depth == 0 && tokens.is(at, "=", ":=", "+=", "return");
            if (tokens.is(at, "{") && holdsCode(at, start)) {
                at = braces(statement, at);
                if (depth == 0 && !assigns && !tokens.is(at + 1, ";", ",", "(", ".")) {
                    return at;
                }
            } else {
                depth += tokens.is(at, "(", "[", "{") ? 1 : tokens.is(at, ")", "]", "}") ? -1 : 0;
            }
            if (depth <= 0 && (tokens.is(at, ";") || (isArm && tokens.is(at, ",")) || endsAtLineEnd(at))) {
                return at;
            }
        }
        return to - 1;
    }

    /** Other braces hold data, as in <code>{0, 1}</code>. */
    private boolean holdsCode(int opener, int start) {
        return opener == start
                || tokens.is(opener - 1, ")", "=>", "->", "|", "else")
                || tokens.find(opener + 1, tokens.partner(opener), ONLY_IN_CODE) >= 0
                || (tokens.find(start, opener, DECLARATIONS) >= 0 && tokens.find(start, opener - 1, "=", ":=") < 0);
    }

    private boolean endsAtLineEnd(int at) {
        boolean complete = tokens.get(at).kind() != Token.Kind.SYMBOL || tokens.is(at, ")", "]", "}", "++", "--");
        boolean goesOn = tokens.is(at + 1, ".", "?", ":", "&&", "||", "+", "-", "{");
        return !syntax.needsSemicolons() && tokens.startsLine(at + 1) && complete && !goesOn;
    }
}
