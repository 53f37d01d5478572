package dev.rooksight.run.syntax;

import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Statement.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A source file's tokens and statements. */
public final class ParsedFile {
    /** Its statements are nested so deeply that to parse them, or to walk them, might fill the stack. */
    public static final class TooDeep extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final String[] CONTAINERS = {"class", "struct", "impl", "namespace", "mod"};

    private final Source source;
    private final Syntax syntax;
    private final Tokens tokens;
    private final Statement[] innermost;
    private final Block top = new Block(this, null, new ArrayList<>(), false);

    /** It may throw {@link TooDeep}. */
    public ParsedFile(Source source, Syntax syntax) {
        this.source = source;
        this.syntax = syntax;
        tokens = new Tokens(source.text(), syntax);
        if (syntax.isIndented()) {
            new IndentParser(tokens).parse(top, -1);
        } else {
            new BraceParser(tokens, syntax).parse(top, 0, tokens.size());
        }
        innermost = new Statement[tokens.size()];
        top.statements().stream()
                .flatMap(Statement::withDescendants)
                .forEach(each -> Arrays.fill(innermost, each.first(), Math.min(innermost.length, each.last + 1), each));
    }

    public Source source() {
        return source;
    }

    public Syntax syntax() {
        return syntax;
    }

    Tokens tokens() {
        return tokens;
    }

    /** All its code. */
    public Span span() {
        return new Span(this, 0, tokens.size() - 1);
    }

    /** The tokens that start on a line. There may be none. */
    public Span line(int number) {
        int first = 0;
        while (first < tokens.size() && tokens.get(first).line() < number) {
            first++;
        }
        int end = first;
        while (end < tokens.size() && tokens.get(end).line() == number) {
            end++;
        }
        return new Span(this, first, end - 1);
    }

    /** Each place where it seems to declare a name. */
    public Stream<Span> declaredNames() {
        Declarations declarations = new Declarations(this);
        return span().tokens().filter(token -> token.isName() && declarations.declares(token.first()));
    }

    /** Its functions and variables, and any other statements at the top of the file or of a class. */
    public List<Statement> members() {
        return top.statements().stream().flatMap(this::members).toList();
    }

    private Stream<Statement> members(Statement statement) {
        return className(statement).isPresent()
                ? statement.children().stream().flatMap(this::members)
                : Stream.of(statement);
    }

    /** If the statement is a class or the like. */
    public Optional<String> className(Statement statement) {
        int keyword = tokens.find(statement.first(), statement.endOfHeader(), CONTAINERS);
        boolean isFunction = !syntax.isIndented() && tokens.find(keyword, statement.endOfHeader(), "(") >= 0;
        return keyword < 0 || statement.isSimple() || isFunction
                ? Optional.empty()
                : Optional.of(tokens.get(keyword + 1).text());
    }

    /** The innermost statement that holds a token. */
    Statement statementAt(int token) {
        return innermost[token];
    }

    /** The member that holds a token, or the class in whose header it is. */
    Statement memberAt(int token) {
        Statement member = statementAt(token);
        for (Statement outer : member.ancestors().toList()) {
            member = className(outer).isPresent() ? member : outer;
        }
        return member;
    }
}
