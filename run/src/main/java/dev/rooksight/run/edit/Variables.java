package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What can be told of a solution's variables from their uses alone, with no knowledge of types. */
public final class Variables {
    private record Use(Statement member, Span token) {}

    private final Map<String, List<Use>> uses = new LinkedHashMap<>();

    private final Set<String> functions = new HashSet<>();

    /** Those that are indexed, measured or walked, have members, or are set to a list or a new object. */
    private final Set<String> collections = new HashSet<>();

    /** For each, the pairs of tokens that it stands between. */
    private final Map<String, Set<String>> contexts = new HashMap<>();

    /** Names after a dot that the solution's own data has, such as x and y. Any other may be a library's. */
    private final Set<String> fields = new TreeSet<>();

    private final List<String> sizes;

    Variables(List<Statement> members) {
        Set<String> notVariables = new HashSet<>();
        for (Statement member : members) {
            noteFunctions(member);
            member.span().tokens().filter(Span::isName).forEach(name -> {
                if (isMemberName(name)) {
                    noteField(name);
                } else if (name.precedes("(", "::", "!") || name.text().matches("[A-Z][a-z]\\w*|vector|pair|_")) {
                    notVariables.add(name.text());
                } else {
                    noteUse(member, name);
                }
            });
        }
        uses.keySet().removeAll(notVariables);
        // What only ever stands before a dot is a module.
        uses.keySet().removeIf(name -> uses(name).allMatch(use -> use.precedes(".")));
        // JavaScript's method is often a variable, but it is no value for another to be replaced by.
        uses.keySet().removeIf(name -> functions.contains(name) && isUnused(name));
        sizes = mainCollection().map(Variables::sizesOf).orElse(List.of());
    }

    private static boolean isMemberName(Span name) {
        return name.follows(".", "?.", "::");
    }

    private void noteFunctions(Statement member) {
        member.withDescendants()
                .filter(each -> !each.isSimple() && !each.isLoop() && !each.isBranch())
                .flatMap(each -> each.header().before(each.header().lastToken()).tokens())
                .filter(token -> token.isName() && token.precedes("(", "="))
                .forEach(name -> functions.add(name.text()));
    }

    private void noteField(Span name) {
        boolean isOwn = name.precedes("=", "+=") || name.text().matches("[a-z]{1,2}|row|col|first|second");
        if (isOwn && !name.precedes("(", ".")) {
            fields.add(name.text());
        }
    }

    private void noteUse(Statement member, Span name) {
        uses.computeIfAbsent(name.text(), unused -> new ArrayList<>()).add(new Use(member, name));
        boolean hasParts = name.precedes("[", ".", "?.")
                && !name.endsLine()
                && !name.next().precedes("]");
        boolean isSetToCollection = Assignment.to(
                        name.precedes("[") ? name.next().brackets() : name)
                .filter(assignment -> assignment.sets() && assignment.value().startsWith("[", "{", "new"))
                .isPresent();
        boolean isMeasured = name.follows("(") && name.previous().follows("len", "enumerate");
        boolean isWalked = name.follows("in", "of") && !name.precedes("..", "..=", "+", "-");
        if (hasParts || isSetToCollection || isMeasured || isWalked) {
            collections.add(name.text());
        }
        if (!name.precedes("=", ":=", ";", "++")) {
            contexts.computeIfAbsent(name.text(), unused -> new HashSet<>())
                    .add(name.previous().text() + " " + name.next().text());
        }
    }

    /** The first use of a collection. A parameter is preferred, and then one that is indexed twice. */
    private Optional<Span> mainCollection() {
        return uses.values().stream()
                .map(all -> all.get(0))
                .filter(use -> collections.contains(use.token.text()))
                .min(Comparator.<Use, Boolean>comparing(use ->
                                use.member.isSimple() || !use.member.header().contains(use.token))
                        .thenComparing(use -> cells(use.token.text()).findAny().isEmpty()))
                .map(Use::token);
    }

    private static List<String> sizesOf(Span collection) {
        return Stream.of(collection.text(), collection.text() + "[0]")
                .flatMap(list -> collection.file().syntax().lengthOf(list).stream())
                .toList();
    }

    private Stream<Span> uses(String name) {
        return uses.getOrDefault(name, List.of()).stream().map(Use::token);
    }

    /** Code for the length of what seems to be the input, and for that of its first row. */
    public List<String> sizes() {
        return sizes;
    }

    /** The names of a function's parameters that are collections. */
    public List<String> collectionsGivenTo(Statement function) {
        return function.header()
                .tokens()
                .filter(name -> isVariable(name) && isCollection(name.text()) && name.isInBrackets())
                .filter(name -> name.follows("(", ",") || (name.precedes(",", ")") && !name.follows(":")))
                .map(Span::text)
                .toList();
    }

    public boolean isVariable(Span token) {
        return token.isName() && uses.containsKey(token.text()) && !isMemberName(token);
    }

    /** Whether the solution itself has a function of that name. */
    public boolean isFunction(String name) {
        return functions.contains(name);
    }

    /** Whether it is given a value, and then never named again. */
    public boolean isUnused(String name) {
        return uses(name).count() == 1
                && (isCollection(name) || values(name).findAny().isPresent());
    }

    public boolean isCollection(String name) {
        return collections.contains(name);
    }

    /** The names of the fields of the solution's own data. */
    public Set<String> fields() {
        return Collections.unmodifiableSet(fields);
    }

    /** Whether they are used in the same way somewhere, as a row and a column are. */
    public boolean areAlike(String one, String other) {
        return !Collections.disjoint(contexts.getOrDefault(one, Set.of()), contexts.getOrDefault(other, Set.of()));
    }

    /** Those that may be in scope at a token. A constant that is set from itself would crash TypeScript's compiler. */
    public List<String> inScope(Span token) {
        Span start = token.statement().span().firstToken();
        return uses.keySet().stream()
                .filter(name -> !(start.is("const") && start.precedes(name)))
                .filter(name -> uses.getOrDefault(name, List.of()).stream().anyMatch(use -> isSeenFrom(use, token)))
                .toList();
    }

    /** Whether this use is what brings the variable into scope. */
    public boolean isDeclaration(Span token) {
        return uses.getOrDefault(token.text(), List.of()).stream()
                .noneMatch(use -> isSeenFrom(use, token) && !use.token.equals(token));
    }

    private static boolean isSeenFrom(Use use, Span token) {
        if (!use.member.span().contains(token)) {
            return use.member.isSimple();
        }
        Statement declaring = use.token.statement();
        boolean isEarlier = use.token.start() < token.start();
        Syntax.Style style = token.file().syntax().style();
        if (style == Syntax.Style.INDENTATION || (style == Syntax.Style.OPTIONAL_SEMICOLONS && declaring.is("var"))) {
            // A comprehension uses its variable before it names it.
            return isEarlier || (declaring.isSimple() && declaring.span().contains(token));
        }
        Statement scope = declaring.isSimple() ? Objects.requireNonNullElse(declaring.parent(), declaring) : declaring;
        return isEarlier && scope.span().contains(token);
    }

    /** Each use of it with a row and a column. */
    public Stream<Indexing> cells(String name) {
        return uses(name).flatMap(use -> Indexing.of(use).stream()).filter(Indexing::hasRowAndColumn);
    }

    /** Those that change it, in the order of the text. */
    public Stream<Assignment> assignments(String name) {
        return uses(name).flatMap(use -> Assignment.to(use).stream());
    }

    /** The first value on the right of each assignment that sets it. */
    public Stream<Span> values(String name) {
        return assignments(name).filter(Assignment::sets).map(Assignment::value);
    }

    /** Whether it is given the length of something, as n is in {@code n = len(rows)}. */
    public boolean isLength(String name) {
        return values(name).anyMatch(Variables::looksLikeLength);
    }

    /** By its spelling alone, as {@code row.size()} does. */
    public static boolean looksLikeLength(Span value) {
        return value.text().matches(".*(?i:len|size).*");
    }

    /** Whether it is ever used as an index. */
    public boolean isIndex(String name) {
        return uses(name).anyMatch(use -> use.follows("[") && use.precedes("]"));
    }

    /** Whether it is ever compared as a bound is, outside the header of a {@code for}. */
    public boolean isBounded(String name) {
        return uses(name).anyMatch(use -> !use.statement().is("for") && Comparison.bounds(use));
    }
}
