package dev.rooksight.run.syntax;

/** A word, a number, a string or an operator, with its offsets in the file and its first line. */
record Token(Kind kind, String text, int start, int end, int line) {
    enum Kind {
        NAME,
        /** One of the language's {@link Syntax#keywords}. */
        KEYWORD,
        NUMBER,
        /** A character too. */
        STRING,
        SYMBOL
    }

    /** Stands before the first token and after the last. */
    static final Token OUTSIDE = new Token(Kind.SYMBOL, "", 0, 0, 0);

    boolean is(String... texts) {
        for (String each : texts) {
            if (text.equals(each)) {
                return true;
            }
        }
        return false;
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    /** Whether an operator after it has a left side. */
    boolean endsValue() {
        return kind == Kind.NAME || kind == Kind.NUMBER || kind == Kind.STRING || is(")", "]");
    }

    Token asKeyword() {
        return new Token(Kind.KEYWORD, text, start, end, line);
    }
}
