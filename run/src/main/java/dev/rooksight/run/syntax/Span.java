package dev.rooksight.run.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of code: the tokens of a file from one to another, both included. The other views, such as {@link Call}, are made
 * of these. Just outside the file there is a token with no text, so every span has neighbours.
 */
public record Span(ParsedFile file, int first, int last) {
    private Tokens all() {
        return file.tokens();
    }

    private Span span(int from, int to) {
        return new Span(file, from, to);
    }

    public boolean isEmpty() {
        return last < first;
    }

    /** How many tokens it has. */
    public int size() {
        return last - first + 1;
    }

    public String text() {
        return isEmpty() || first >= all().size() ? "" : all().text(first, Math.min(last, all().size() - 1));
    }

    /** The offset in the file of its first character. */
    public int start() {
        return all().get(first).start();
    }

    /** The offset in the file just after it. */
    public int end() {
        return all().get(last).end();
    }

    /** The line on which it starts; 0 outside the file. */
    public int line() {
        return all().get(first).line();
    }

    public boolean startsLine() {
        return all().startsLine(first);
    }

    public boolean endsLine() {
        return all().startsLine(last + 1);
    }

    /** The white space that opens its first line. */
    public String indent() {
        return all().indent(first);
    }

    /** The innermost statement in which it starts. */
    public Statement statement() {
        return file.statementAt(first);
    }

    /** Whether it is one token, and one of these. */
    public boolean is(String... texts) {
        return first == last && startsWith(texts);
    }

    public boolean isName() {
        return is(Token.Kind.NAME);
    }

    public boolean isKeyword() {
        return is(Token.Kind.KEYWORD);
    }

    public boolean isNumber() {
        return is(Token.Kind.NUMBER);
    }

    public boolean isString() {
        return is(Token.Kind.STRING);
    }

    private boolean is(Token.Kind kind) {
        return first == last && all().get(first).kind() == kind;
    }

    public boolean startsWith(String... texts) {
        return all().is(first, texts);
    }

    public boolean endsWith(String... texts) {
        return all().is(last, texts);
    }

    /** Whether the token before it is one of these. */
    public boolean follows(String... texts) {
        return all().is(first - 1, texts);
    }

    /** Whether the token after it is one of these. */
    public boolean precedes(String... texts) {
        return all().is(last + 1, texts);
    }

    /** Whether an operator here would have a left side. */
    public boolean followsValue() {
        return all().get(first - 1).endsValue();
    }

    public boolean contains(Span other) {
        return file == other.file && first <= other.first && other.last <= last;
    }

    public Span firstToken() {
        return span(first, first);
    }

    public Span lastToken() {
        return span(last, last);
    }

    /** The token before it. */
    public Span previous() {
        return span(first - 1, first - 1);
    }

    /** The token after it. */
    public Span next() {
        return span(last + 1, last + 1);
    }

    public Stream<Span> tokens() {
        return IntStream.rangeClosed(first, last).mapToObj(at -> span(at, at));
    }

    public Optional<Span> firstName() {
        return tokens().filter(Span::isName).findFirst();
    }

    /** Its tokens but those inside brackets. */
    public Stream<Span> outerTokens() {
        return IntStream.iterate(first, at -> at <= last, all()::next).mapToObj(at -> span(at, at));
    }

    /** From its start to the end of the other. */
    public Span through(Span other) {
        return span(first, other.last);
    }

    /** What it has before a part of it. */
    public Span before(Span part) {
        return span(first, part.first - 1);
    }

    /** What it has after a part of it. */
    public Span after(Span part) {
        return span(part.last + 1, last);
    }

    /** The first of these tokens in it, outside any brackets that open in it. */
    public Optional<Span> find(String... texts) {
        int found = all().find(first, last, texts);
        return found < 0 ? Optional.empty() : Optional.of(span(found, found));
    }

    /** Whether {@link #find} finds any. */
    public boolean has(String... texts) {
        return find(texts).isPresent();
    }

    /** Whether it has this token, at any depth of brackets. */
    public boolean mentions(String text) {
        return tokens().anyMatch(token -> token.is(text));
    }

    /** Its parts between the separators that are outside brackets. Some may be empty. */
    public List<Span> split(String separator) {
        List<Span> parts = new ArrayList<>();
        Span rest = this;
        for (Optional<Span> next = find(separator); next.isPresent(); next = rest.find(separator)) {
            parts.add(rest.before(next.get()));
            rest = rest.after(next.get());
        }
        parts.add(rest);
        return parts;
    }

    /** If its first token is a bracket, the pair and all between them; otherwise that token. */
    public Span brackets() {
        int partner = all().partner(first);
        return span(Math.min(first, partner), Math.max(first, partner));
    }

    /** Without its first token and its last. */
    public Span inside() {
        return span(first + 1, last - 1);
    }

    public boolean isInBrackets() {
        return first >= 0 && first < all().size() && all().opener(first) >= 0;
    }

    /** The whole value that starts where it does, such as {@code -b[r].size()}. */
    public Span value() {
        return span(first, Math.max(first, Math.min(all().endOfValue(first), all().size() - 1)));
    }

    /** The value that ends just before it. */
    public Span valueBefore() {
        return span(all().startOfValue(first - 1), first - 1);
    }

    /** The value that starts just after it. */
    public Span valueAfter() {
        return next().value();
    }

    /** With the minus before it, if that is a sign. */
    public Span withSign() {
        return follows("-") && !previous().followsValue() ? previous().through(this) : this;
    }
}
