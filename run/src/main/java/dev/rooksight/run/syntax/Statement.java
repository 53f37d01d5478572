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
    public record Block(@Nullable Statement owner, List<Statement> statements, boolean braceless) {}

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
        block.statements().add(this);
    }

    Block addBody(boolean braceless) {
        Block body = new Block(this, new ArrayList<>(), braceless);
        bodies.add(body);
        return body;
    }

    public int first() {
        return first;
    }

    public int last() {
        return last;
    }

    /** Its last token before any statement inside it. */
    public int endOfHeader() {
        return children().isEmpty() ? last : children().get(0).first - 1;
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

    /** Itself, and all inside it, in order. */
    public Stream<Statement> withDescendants() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Statement::withDescendants));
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

    public boolean contains(int token) {
        return token >= first && token <= last;
    }
}
