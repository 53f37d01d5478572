package dev.rooksight.run.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement or a declaration, by the indexes of its tokens. An {@code else} is one of its own, after its {@code if}. */
public final class Statement {
    /**
     * Statements that follow one another.
     *
     * @param owner whose body they are; null for the file's own
     * @param braceless whether it is a body that has no braces, or in Python no lines of its own
     */
    public record Block(ParsedFile file, @Nullable Statement owner, List<Statement> statements, boolean braceless) {}

    /** Python itself allows no more. */
    private static final int MAX_DEPTH = 100;

    private final Block block;
    private final String keyword;
    private final int first;
    final List<Block> bodies = new ArrayList<>();
    int last;

    /** Adds itself to the block. */
    Statement(Block block, int first, String keyword) {
        this.block = block;
        this.first = first;
        this.keyword = keyword;
        if (ancestors().count() > MAX_DEPTH) {
            throw new ParsedFile.TooDeep();
        }
        block.statements().add(this);
    }

    Block addBody(boolean braceless) {
        Block body = new Block(block.file, this, new ArrayList<>(), braceless);
        bodies.add(body);
        return body;
    }

    int first() {
        return first;
    }

    /** Its last token before any statement inside it. */
    int endOfHeader() {
        return children().isEmpty() ? last : children().get(0).first - 1;
    }

    public Span span() {
        return new Span(block.file, first, last);
    }

    public String text() {
        return span().text();
    }

    /** What it has before any statement inside it. */
    public Span header() {
        return new Span(block.file, first, endOfHeader());
    }

    /** Without its semicolon. */
    public Span content() {
        return span().endsWith(";") ? span().before(span().lastToken()) : span();
    }

    /** What a loop or a branch has between its keyword and its body, without the parentheses that the language asks for. */
    public Span control() {
        Span word = header().find(isElseIf() ? "if" : keyword).orElse(header().firstToken());
        return block.file.syntax().hasParentheses()
                ? word.next().brackets().inside()
                : header().after(word).before(header().lastToken());
    }

    /** The variable that it declares or assigns. */
    public Optional<Span> declaredName() {
        return span().find("=", ":=", ";")
                .map(Span::previous)
                .filter(name -> span().contains(name) && name.isName())
                .filter(name -> name.first() == first || !name.follows(".", ",", ":", "->"))
                .filter(name -> !is("return", "break", "continue"));
    }

    /** Whether a variable may be given a new value anywhere in it. */
    public boolean changes(String name) {
        return span().tokens().anyMatch(token -> token.is(name) && Assignment.changes(token));
    }

    /** What a loop tests before each round. It is empty for a loop that goes over items. */
    public Span loopTest() {
        Span control = is("do") ? content().lastToken().brackets().inside() : control();
        boolean goesOverItems = is("for") && control.has("in", "of", ":", "range");
        return CountingLoop.of(this)
                .map(CountingLoop::test)
                .orElse(goesOverItems ? control.before(control.firstToken()) : control);
    }

    public Block block() {
        return block;
    }

    public @Nullable Statement parent() {
        return block.owner();
    }

    public List<Statement> children() {
        return bodies.stream().flatMap(body -> body.statements().stream()).toList();
    }

    public Optional<Statement> firstChild() {
        return children().stream().findFirst();
    }

    /** The first that does something, which a docstring does not. */
    public Optional<Statement> firstAction() {
        return children().stream().filter(child -> !child.span().isString()).findFirst();
    }

    public Optional<Statement> lastChild() {
        return children().stream().reduce((earlier, later) -> later);
    }

    /** Itself, and all inside it, in order. */
    public Stream<Statement> withDescendants() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Statement::withDescendants));
    }

    /** The loops that it is or is in, from the inside out. */
    public Stream<Statement> loops() {
        return Stream.concat(Stream.of(this), ancestors()).filter(Statement::isLoop);
    }

    /** Those around it, from the inside out. */
    public Stream<Statement> ancestors() {
        return Stream.iterate(parent(), Objects::nonNull, Statement::parent);
    }

    /** The one so many places later in its block, or with a negative number earlier. */
    public Optional<Statement> sibling(int distance) {
        int index = block.statements().indexOf(this) + distance;
        return index >= 0 && index < block.statements().size()
                ? Optional.of(block.statements().get(index))
                : Optional.empty();
    }

    /** Whether it starts with one of these. */
    public boolean is(String... keywords) {
        return List.of(keywords).contains(keyword);
    }

    public boolean isSimple() {
        return bodies.isEmpty();
    }

    /** Whether it is one of a chain of {@code if} and {@code else}. */
    public boolean isBranch() {
        return is("if", "elif", "else");
    }

    public boolean isElseIf() {
        return is("else") && span().firstToken().precedes("if");
    }

    /** Whether it is a branch with a condition. */
    public boolean isTest() {
        return is("if", "elif") || isElseIf();
    }

    public boolean isLoop() {
        return is("for", "while", "do", "loop");
    }

    public boolean isInLoop() {
        return ancestors().anyMatch(Statement::isLoop);
    }

    /** Whether it belongs to the statement before it, so that nothing may come between them. */
    public boolean isContinuation() {
        return is("else", "elif", "catch", "except", "finally");
    }

    public boolean isContinued() {
        return sibling(1).filter(Statement::isContinuation).isPresent();
    }
}
