package dev.rooksight.run.syntax;

/**
 * Tells whether a name is being declared or used, from the tokens around it. Where it is unsure it says used, which at worst
 * makes one of the solution's own names look like a library's.
 */
record Declarations(ParsedFile file) {
    private static final String[] BEFORE_A_NEW_NAME = {
        "def",
        "fn",
        "func",
        "function",
        "class",
        "interface",
        "enum",
        "record",
        "trait",
        "type",
        "typename",
        "mod",
        "define",
        "as",
        "goto"
    };
    private static final String[] BEFORE_A_PATTERN = {
        "let", "const", "var", "auto", "for", "lambda", "catch", "func", "function"
    };
    private static final String[] IN_A_PATTERN = {",", "(", ")", "[", "]", "{", "}", "&", "*", "...", "mut"};
    private static final String[] BEFORE_A_VALUE = {
        "return",
        "new",
        "case",
        "else",
        "do",
        "throw",
        "sizeof",
        "extends",
        "implements",
        "instanceof",
        "using",
        "namespace"
    };
    private static final String[] CONTROL = {
        "if", "elif", "else", "for", "while", "switch", "match", "with", "return", "try"
    };

    private Tokens tokens() {
        return file.tokens();
    }

    /** Whether it follows the thing that has it, as in {@code row.length}. */
    boolean isMember(int at) {
        boolean isPointed = tokens().is(at - 1, "->")
                && tokens().get(at - 1).end() == tokens().get(at).start()
                && tokens().get(at - 2).end() == tokens().get(at - 1).start();
        return isPointed || tokens().is(at - 1, ".", "?.", "::");
    }

    boolean declares(int at) {
        Tokens tokens = tokens();
        Statement statement = file.statementAt(at);
        if (statement.is("package") || tokens.is(at - 1, BEFORE_A_NEW_NAME)) {
            return true;
        } else if (tokens.is(at - 1, "struct", "union", "namespace") && tokens.is(at + 1, "{", ":", "(", "<", ";")) {
            return !statement.is("using");
        } else if (tokens.is(at + 1, "(") || isInEnum(at)) {
            return isInEnum(at) || isFunction(at, statement) || isConstructed(at);
        } else if (tokens.is(at + 1, "=", ":=", "=>", "->")) {
            // In Python, "open = open" leaves the library's.
            return !tokens.is(at + 1, "=") || !tokens.is(at + 2, tokens.get(at).text());
        } else if (tokens.is(at + 1, ".", "?.", "::", "!") || tokens.is(at - 1, "=") || isType(at)) {
            return false;
        }
        return at < tokens.find(statement.first(), statement.endOfHeader(), "=", ":=")
                || (!isMember(at)
                        && (isKey(at)
                                || followsType(at, statement)
                                || isInPattern(at, statement)
                                || isParameter(at, statement)));
    }

    /** In Go the type comes second. */
    private boolean isType(int at) {
        boolean beforeName = tokens().get(at + 1).isName() && !tokens().startsLine(at + 1);
        return file.syntax().style() != Syntax.Style.BRACES && (beforeName || tokens().is(at + 1, "*", "**", "&", "<"));
    }

    private boolean isInEnum(int at) {
        int brace = tokens().opener(at);
        boolean isEnum =
                tokens().is(brace - 1, "enum") || tokens().is(brace - 2, "enum") || tokens().is(brace - 3, "enum");
        return tokens().is(brace, "{") && isEnum && tokens().is(at - 1, "{", ",");
    }

    /** One with a body. A prototype in C may be that of any function of the system's. */
    private boolean isFunction(int at, Statement statement) {
        if (file.syntax().style() == Syntax.Style.BRACES) {
            return statement.is("func") && at < statement.endOfHeader() && tokens().is(at - 1, ")");
        }
        boolean hasBody = !statement.isSimple()
                && at < statement.endOfHeader()
                && !statement.is(CONTROL)
                && tokens().find(statement.first(), at, "=", "(", ":", "new") < 0
                && tokens().opener(at) < statement.first();
        return file.syntax().hasParentheses()
                && !tokens().is(at - 1, "new", "@")
                && (hasBody || tokens().is(tokens().next(at + 1), "{"));
    }

    /** A variable of C++, such as {@code string line(8, '.')}. A prototype has a type there, or nothing. */
    private boolean isConstructed(int at) {
        boolean isPrototype =
                tokens().is(at + 2, ")") || tokens().get(at + 2).kind() == Token.Kind.KEYWORD || isType(at + 2);
        boolean afterType = isTypeName(at - 1) || (tokens().is(at - 1, ">") && isTemplateEnd(at - 1));
        return file.syntax().style() == Syntax.Style.SEMICOLONS && afterType && !isPrototype;
    }

    private boolean isTemplateEnd(int at) {
        return tokens().get(at - 1).end() == tokens().get(at).start()
                && tokens().find(file.statementAt(at).first(), at, "<") >= 0;
    }

    private boolean isTypeName(int at) {
        Token token = tokens().get(at);
        return (token.isName() || token.kind() == Token.Kind.KEYWORD) && !token.is(BEFORE_A_VALUE);
    }

    /** A label, a field of a literal, or a name before its type. */
    private boolean isKey(int at) {
        boolean beforeType = tokens().is(at + 1, ":") || (tokens().is(at + 1, "?") && tokens().is(at + 2, ":"));
        return tokens().is(at - 1, "'")
                || (beforeType
                        && (tokens().startsLine(at)
                                || tokens().is(
                                                at - 1,
                                                "{",
                                                "(",
                                                "[",
                                                ",",
                                                ";",
                                                "#",
                                                "pub",
                                                "public",
                                                "private",
                                                "protected",
                                                "readonly",
                                                "static")));
    }

    /** Such as the r and the c of {@code int r, c;}. */
    private boolean followsType(int at, Statement statement) {
        boolean isListed = tokens().is(at - 1, ",")
                && (tokens().opener(at) < statement.first() || statement.is("for"))
                && !statement.is("return", "import", "from", "use");
        boolean afterType = file.syntax().style() == Syntax.Style.SEMICOLONS
                && (isTypeName(at - 1) || tokens().is(at - 1, ">", "]", "*", "**", "&", "&&", "...", "}"));
        boolean ends =
                tokens().is(at + 1, ";", ",", ")", ":", "[", ">") || (tokens().is(at + 1, "{") && statement.isSimple());
        return !file.syntax().isIndented() && ends && (isListed || afterType);
    }

    /** Such as the r and the c of {@code for r, c in} and {@code const [r, c]}. */
    private boolean isInPattern(int at, Statement statement) {
        Syntax.Style style = file.syntax().style();
        int before = at - 1;
        while (before > statement.first() && (tokens().get(before).isName() || tokens().is(before, IN_A_PATTERN))) {
            before--;
        }
        return tokens().is(before, BEFORE_A_PATTERN)
                || (style == Syntax.Style.BRACES_AND_SEMICOLONS && tokens().is(before, "|"))
                || (style == Syntax.Style.OPTIONAL_SEMICOLONS && statement.is("import"))
                // No plain name is a library's in Go, unless a dot follows it.
                || style == Syntax.Style.BRACES;
    }

    private boolean isParameter(int at, Statement statement) {
        int opener = tokens().opener(at);
        while (opener > statement.first() && !tokens().is(opener, "(")) {
            opener = tokens().opener(opener);
        }
        boolean ofPattern = file.syntax().style() == Syntax.Style.BRACES_AND_SEMICOLONS
                && at < tokens().find(statement.first(), statement.endOfHeader(), "=>");
        boolean ofFunction = ofPattern
                || tokens().is(opener - 2, "def", "define", "fn")
                || (opener > 0 && isFunction(opener - 1, statement));
        return tokens().is(opener, "(")
                && tokens().is(at - 1, "(", "[", "{", ",", "*", "**", "...", "&", "mut")
                && (ofFunction || tokens().is(tokens().next(opener), "=>", "->"));
    }
}
