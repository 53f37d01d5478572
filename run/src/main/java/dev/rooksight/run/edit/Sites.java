package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Condition;
import dev.rooksight.run.syntax.CountingLoop;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.ListLoop;
import dev.rooksight.run.syntax.Range;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an operator can look at in one function or variable of a solution. Each method gives the sites of one kind. */
public final class Sites {
    private static final Pattern TYPE = Pattern.compile("[A-Z][a-z]\\w*|vector|pair|set|map|array|\\w+_t");

    private final Member member;
    private final List<Member> members;
    private final Variables variables;
    private final List<Statement> statements;
    private final List<Span> uses;

    Sites(Member member, List<Member> members, Variables variables) {
        this.member = member;
        this.members = members;
        this.variables = variables;
        statements = member.statement().withDescendants().skip(1).toList();
        uses = bodyTokens()
                .filter(token -> variables.isVariable(token) && !variables.isDeclaration(token))
                .toList();
    }

    /** Not so a sign, the brackets of a type, or a variable that is named like a function, such as {@code max}. */
    public static boolean hasUsualMeaning(Span token) {
        if (token.isName()) {
            return token.precedes("(");
        } else if (token.is("<", ">", "*", "&", "|")) {
            return token.followsValue() && !isInType(token);
        }
        return !token.is("-") || token.followsValue();
    }

    private static boolean isInType(Span symbol) {
        boolean precedesKeyword = symbol.next().isKeyword() && !symbol.precedes("this", "self");
        return TYPE.matcher(symbol.previous().text()).matches()
                || precedesKeyword
                || symbol.precedes(">", "&", ")", "|");
    }

    public Stream<Span> tokens() {
        return member.span().tokens();
    }

    /** The tokens that are not in a function's signature. */
    public Stream<Span> bodyTokens() {
        Statement own = member.statement();
        return own.isSimple() ? tokens() : own.span().after(own.header()).tokens();
    }

    public Stream<Span> numbers() {
        return bodyTokens().filter(Span::isNumber);
    }

    /** Each use of a variable but the one that declares it. */
    public Stream<Span> variables() {
        return uses.stream();
    }

    /** Each value that starts with a name, such as {@code n} or {@code rows[0].size()}. */
    public Stream<Span> values() {
        return bodyTokens()
                .filter(token -> token.isName() && !token.follows(".", "::"))
                .map(Span::value);
    }

    public Stream<Indexing> indexings() {
        return views(tokens().filter(variables::isVariable), Indexing::of);
    }

    /** The indexings that have a row and a column. */
    public Stream<Indexing> cells() {
        return views(variables(), Indexing::of).filter(Indexing::hasRowAndColumn);
    }

    public Stream<Call> calls() {
        return views(tokens(), Call::named);
    }

    public Stream<Comparison> comparisons() {
        return views(tokens(), Comparison::at);
    }

    public Stream<Condition> conditions() {
        return views(tokens(), Condition::at);
    }

    public Stream<Assignment> assignments() {
        return views(tokens(), Assignment::at);
    }

    public Stream<Range> ranges() {
        return Stream.concat(views(calls(), Range::of), views(countingLoops(), Range::of));
    }

    /** All that are inside it. */
    public Stream<Statement> statements() {
        return statements.stream();
    }

    public Stream<Statement> simpleStatements() {
        return statements().filter(Statement::isSimple);
    }

    public Stream<Statement> statementsInLoops() {
        return statements().filter(Statement::isInLoop);
    }

    /** Those that have a body. */
    public Stream<Statement> loops() {
        return statements().filter(each -> each.isLoop() && !each.children().isEmpty());
    }

    public Stream<CountingLoop> countingLoops() {
        return views(loops(), CountingLoop::of);
    }

    public Stream<ListLoop> listLoops() {
        return views(loops(), ListLoop::of);
    }

    /** Itself, and the functions inside it. */
    public Stream<Statement> functions() {
        return Stream.concat(
                Stream.of(member.statement()),
                statements().filter(each -> each.header().has("def", "function", "=>")));
    }

    /** All the functions and variables that may be edited, in every file. */
    public Stream<Statement> members() {
        return members.stream().map(Member::statement);
    }

    private static <T, V> Stream<V> views(Stream<T> places, Function<T, Optional<V>> view) {
        return places.map(view).flatMap(Optional::stream);
    }
}
