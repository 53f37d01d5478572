package dev.rooksight.run.syntax;

/** A word, a number, a string or an operator, with its offsets in the file and its first line. */
public record Token(Kind kind, String text, int start, int end, int line) {
    public enum Kind {
        NAME,
        /** A word that no solution uses for a variable, in any of the languages. */
        KEYWORD,
        NUMBER,
        /** A character too. */
        STRING,
        SYMBOL
    }

    /** Stands before the first token and after the last. */
    static final Token OUTSIDE = new Token(Kind.SYMBOL, "", 0, 0, 0);

    public boolean is(String... texts) {
        for (String each : texts) {
            if (text.equals(each)) {
                return true;
            }
        }
        return false;
    }

    public boolean isName() {
        return kind == Kind.NAME;
    }

    /** Whether an operator after it has a left side. */
    public boolean endsValue() {
        return kind == Kind.NAME || kind == Kind.NUMBER || kind == Kind.STRING || is(")", "]");
    }

    public boolean isComparison() {
        return is("<", "<=", ">", ">=", "==", "!=", "===", "!==");
    }
}
