package dev.rooksight.run.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A file's tokens, with their brackets paired. An index outside the file gives an empty token. */
final class Tokens {
    private final String text;
    private final List<Token> tokens;
    private final int[] partners;
    private final int[] openers;

    Tokens(String text, Syntax syntax) {
        this.text = text;
        tokens = Lexer.tokens(text, syntax).stream()
                .map(token -> syntax.keywords().contains(token.text()) ? token.asKeyword() : token)
                .toList();
        partners = IntStream.range(0, tokens.size()).toArray();
        openers = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < tokens.size(); at++) {
            if (get(at).is(")", "]", "}") && !open.isEmpty()) {
                partners[at] = open.pop();
                partners[partners[at]] = at;
            }
            openers[at] = open.isEmpty() ? -1 : open.element();
            if (get(at).is("(", "[", "{")) {
                open.push(at);
            }
        }
    }

    int size() {
        return tokens.size();
    }

    Token get(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.OUTSIDE;
    }

    boolean is(int index, String... texts) {
        return get(index).is(texts);
    }

    /** The other bracket of a pair; for any other token, itself. */
    int partner(int index) {
        return index >= 0 && index < partners.length ? partners[index] : index;
    }

    /** The token after this one, or after the bracket that it opens. */
    int next(int index) {
        return Math.max(index, partner(index)) + 1;
    }

    /** The innermost bracket that is open around a token; -1 if there is none. */
    int opener(int index) {
        return openers[index];
    }

    /** The first of these texts from one token to another, outside any brackets there; -1 if there is none. */
    int find(int first, int last, String... texts) {
        for (int at = first; at <= last; at = next(at)) {
            if (is(at, texts)) {
                return at;
            }
        }
        return -1;
    }

    /** The source from one token to another, both included. */
    String text(int first, int last) {
        return text.substring(get(first).start(), get(last).end());
    }

    boolean startsLine(int index) {
        return index <= 0
                || index >= size()
                || text.substring(get(index - 1).end(), get(index).start()).contains("\n");
    }

    /** The white space that opens a token's line. */
    String indent(int index) {
        String before = text.substring(
                text.lastIndexOf('\n', get(index).start()) + 1, get(index).start());
        return before.substring(0, before.length() - before.stripLeading().length());
    }

    /** The last token of the value that starts here, such as {@code -b[r].size()}. */
    int endOfValue(int first) {
        int last = next(is(first, "-") ? first + 1 : first) - 1;
        while (!startsLine(last + 1) && is(last + 1, "[", "(", ".", "::")) {
            last = is(last + 1, "[", "(") ? next(last + 1) - 1 : last + 2;
        }
        return last;
    }

    /** The first token of the value that ends here. */
    int startOfValue(int last) {
        int first = Math.min(last, partner(last));
        while (is(first - 1, ".", "::")
                || (is(first, "[", "(") && get(first - 1).endsValue())) {
            int before = is(first - 1, ".", "::") ? first - 2 : first - 1;
            first = Math.min(before, partner(before));
        }
        return first;
    }
}
