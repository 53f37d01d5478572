package dev.rooksight.run.syntax;

import dev.rooksight.run.source.WorkLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a file of any of the languages into tokens, and leaves out its comments. To it, every word is a name. */
final class Lexer {
    /** A longer operator comes before those that it starts with. Shifts are left as two, since types end in them. */
    private static final Pattern TOKEN =
            Pattern.compile("(?U)(\\d+\\.\\d+|\\d\\w*)|([\\w$]+)|===|!==|\\.\\.[.=]?|//=?|\\*\\*"
                    + "|[-+*/%&|^<>=!:]=|&&|\\|\\||\\+\\+|--|->|=>|::|\\?\\.|<<|\\S");

    /** In Python two colons are those of a slice, and join no names. */
    private static final Pattern PYTHON_TOKEN = Pattern.compile(TOKEN.pattern().replace("|::", ""));

    private final Pattern token;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int line = 1;
    private int counted;

    private Lexer(String text, Syntax syntax) {
        token = syntax.isIndented() ? PYTHON_TOKEN : TOKEN;
        this.text = text;
    }

    static List<Token> tokens(String text, Syntax syntax) {
        Lexer lexer = new Lexer(text, syntax);
        int from = 0;
        for (Matcher skipped = WorkLimit.matcher(syntax.notCode(), text); skipped.find(); from = skipped.end()) {
            lexer.addCode(from, skipped.start());
            String found = skipped.group().stripLeading();
            if (!found.startsWith("//") && !found.startsWith("/*") && !found.startsWith("#")) {
                lexer.add(Token.Kind.STRING, skipped.start(), skipped.end());
            }
        }
        lexer.addCode(from, text.length());
        return lexer.tokens;
    }

    private void addCode(int from, int to) {
        for (Matcher found = token.matcher(text).region(from, to); found.find(); ) {
            Token.Kind kind = Token.Kind.SYMBOL;
            if (found.start(1) >= 0) {
                kind = Token.Kind.NUMBER;
            } else if (found.start(2) >= 0) {
                kind = Token.Kind.NAME;
            }
            add(kind, found.start(), found.end());
        }
    }

    private void add(Token.Kind kind, int start, int end) {
        for (; counted < start; counted++) {
            line += text.charAt(counted) == '\n' ? 1 : 0;
        }
        tokens.add(new Token(kind, text.substring(start, end), start, end, line));
    }
}
