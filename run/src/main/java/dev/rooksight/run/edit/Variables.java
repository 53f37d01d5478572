package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can be told of a solution's variables from their uses alone, with no knowledge of types. */
final class Variables {
    private record Use(Member member, int token) {}

    private final Map<String, List<Use>> uses = new LinkedHashMap<>();

    private final Set<String> functions = new HashSet<>();

    /** Those that are indexed, have members, or are set to a list or a new object. */
    private final Set<String> collections = new HashSet<>();

    /** For each, the pairs of tokens that it stands between. */
    private final Map<String, Set<String>> contexts = new HashMap<>();

    /** Names after a dot that the solution's own data has, such as x and y. Any other may be a library's. */
    private final Set<String> fields = new TreeSet<>();

    Variables(List<Member> members) {
        Set<String> notVariables = new HashSet<>();
        Set<String> bare = new HashSet<>();
        for (Member member : members) {
            Tokens tokens = member.tokens();
            member.statement()
                    .withDescendants()
                    .filter(each -> !each.isSimple() && !each.isLoop() && !each.is("if", "elif", "else"))
                    .forEach(each -> {
                        IntStream.range(each.first(), each.endOfHeader())
                                .filter(at -> tokens.get(at).isName() && tokens.is(at + 1, "(", "="))
                                .forEach(at -> functions.add(tokens.get(at).text()));
                    });
            member.indexes().filter(at -> tokens.get(at).isName()).forEach(at -> {
                String name = tokens.get(at).text();
                if (tokens.is(at - 1, ".", "?.", "::")) {
                    noteField(tokens, at);
                } else if (tokens.is(at + 1, "(", "::", "!") || name.matches("[A-Z][a-z]\\w*|vector|pair|_")) {
                    notVariables.add(name);
                } else {
                    note(member, at);
                    // What only ever stands before a dot is a module.
                    if (!tokens.is(at + 1, ".")) {
                        bare.add(name);
                    }
                }
            });
        }
        uses.keySet().removeAll(notVariables);
        uses.keySet().retainAll(bare);
        // JavaScript's method is often a variable, but it is no value for another to be replaced by.
        uses.keySet().removeIf(name -> functions.contains(name) && isUnused(name));
    }

    private void note(Member member, int at) {
        Tokens tokens = member.tokens();
        String name = tokens.get(at).text();
        uses.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Use(member, at));
        boolean isIndexed = tokens.is(at + 1, "[", ".", "?.") && !tokens.startsLine(at + 1) && !tokens.is(at + 2, "]");
        int equals = tokens.is(at + 1, "[") ? tokens.next(at + 1) : at + 1;
        if (isIndexed || (tokens.is(equals, "=", ":=") && tokens.is(equals + 1, "[", "{", "new"))) {
            collections.add(name);
        }
        if (!tokens.is(at + 1, "=", ":=", ";", "++")) {
            contexts.computeIfAbsent(name, unused -> new HashSet<>())
                    .add(tokens.get(at - 1).text() + " " + tokens.get(at + 1).text());
        }
    }

    private void noteField(Tokens tokens, int at) {
        boolean own = tokens.is(at + 1, "=", "+=") || tokens.get(at).text().matches("[a-z]{1,2}|row|col|first|second");
        if (own && !tokens.is(at + 1, "(", ".")) {
            fields.add(tokens.get(at).text());
        }
    }

    boolean isVariable(Tokens tokens, int at) {
        return uses.containsKey(tokens.get(at).text())
                && tokens.get(at).isName()
                && !tokens.is(at - 1, ".", "?.", "::");
    }

    /** Whether the solution itself has a function of that name. */
    boolean isFunction(String name) {
        return functions.contains(name);
    }

    /** Whether it is given a value, and then never named again. */
    boolean isUnused(String name) {
        return uses.getOrDefault(name, List.of()).size() == 1
                && (isCollection(name) || values(name).findAny().isPresent());
    }

    boolean isCollection(String name) {
        return collections.contains(name);
    }

    /** The others that a field could have been meant for; none if the token is no such field. */
    List<String> otherFields(Tokens tokens, int at) {
        String name = tokens.get(at).text();
        boolean isField = tokens.is(at - 1, ".") && !tokens.is(at + 1, "(") && fields.contains(name);
        return isField ? fields.stream().filter(other -> !other.equals(name)).toList() : List.of();
    }

    /** Whether they are used in the same way somewhere, as a row and a column are. */
    boolean areAlike(String one, String other) {
        return !Collections.disjoint(contexts.getOrDefault(one, Set.of()), contexts.getOrDefault(other, Set.of()));
    }

    /** Those that may be in scope at a token. A constant that is set from itself would crash TypeScript's compiler. */
    List<String> inScope(Member member, int at) {
        Statement statement = member.statementAt(at);
        return uses.keySet().stream()
                .filter(name -> !(statement.is("const") && member.tokens().is(statement.first() + 1, name)))
                .filter(name ->
                        uses.getOrDefault(name, List.of()).stream().anyMatch(use -> isSeenFrom(use, member, at)))
                .toList();
    }

    /** Whether this use is what brings the variable into scope. */
    boolean isDeclaration(Member member, int at) {
        return uses.getOrDefault(member.tokens().get(at).text(), List.of()).stream()
                .noneMatch(use -> isSeenFrom(use, member, at) && use.token != at);
    }

    private static boolean isSeenFrom(Use use, Member member, int at) {
        if (!use.member.equals(member)) {
            return use.member.statement().isSimple();
        }
        Statement declaring = member.statementAt(use.token);
        Syntax.Style style = member.syntax().style();
        if (style == Syntax.Style.INDENTATION || (style == Syntax.Style.OPTIONAL_SEMICOLONS && declaring.is("var"))) {
            // A comprehension uses its variable before it names it.
            return use.token < at || (declaring.isSimple() && declaring.contains(at));
        }
        Statement scope = declaring.isSimple() ? Objects.requireNonNullElse(declaring.parent(), declaring) : declaring;
        return use.token < at && scope.contains(at);
    }

    /** The board's height and its width; none if no variable seems to be the board. */
    List<String> sides(Syntax syntax) {
        return board().stream()
                .flatMap(board -> Stream.of(board, board + "[0]"))
                .map(syntax.length()::formatted)
                .toList();
    }

    /** The name of the board: the first thing that is indexed twice, or else the first collection. */
    private Optional<String> board() {
        Optional<String> twice = uses.entrySet().stream()
                .filter(each ->
                        each.getValue().stream().anyMatch(use -> isIndexedTwice(use.member.tokens(), use.token)))
                .map(Map.Entry::getKey)
                .findFirst();
        return twice.or(
                () -> uses.keySet().stream().filter(collections::contains).findFirst());
    }

    static boolean isIndexedTwice(Tokens tokens, int at) {
        return tokens.is(at + 1, "[") && tokens.is(tokens.next(at + 1), "[") && !tokens.is(at + 2, "]");
    }

    /** Each way in which this is indexed twice, such as {@code [r][c]}. */
    List<String> indexings(String name) {
        return uses.getOrDefault(name, List.of()).stream()
                .filter(use -> isIndexedTwice(use.member.tokens(), use.token))
                .map(use -> {
                    Tokens tokens = use.member.tokens();
                    return tokens.text(use.token + 1, tokens.partner(tokens.next(use.token + 1)));
                })
                .distinct()
                .toList();
    }

    /** How each assignment to it begins, in the order of the text. */
    Stream<String> values(String name) {
        return uses.getOrDefault(name, List.of()).stream()
                .filter(use -> use.member.tokens().is(use.token + 1, "=", ":="))
                .map(use -> use.member
                        .tokens()
                        .text(use.token + 2, use.member.tokens().endOfValue(use.token + 2)));
    }

    /** Whether it is given the length of something, as n is in {@code n = len(board)}. */
    boolean isLength(String name) {
        return values(name).anyMatch(value -> value.matches(".*(?i:len|size).*"));
    }

    /** The steps that its starts suggest: {@code " += dr"} for {@code r = row + dr}, and {@code " += 1"} for {@code k = 1}. */
    List<String> offsets(String name) {
        List<String> offsets = new ArrayList<>();
        if (values(name).anyMatch("1"::equals)) {
            offsets.add(" += 1");
        }
        for (Use use : uses.getOrDefault(name, List.of())) {
            Tokens tokens = use.member.tokens();
            int sign = tokens.endOfValue(use.token + 2) + 1;
            if (tokens.is(use.token + 1, "=", ":=") && tokens.is(sign, "+", "-")) {
                offsets.add(" " + tokens.get(sign).text() + "= " + tokens.text(sign + 1, tokens.endOfValue(sign + 1)));
            }
        }
        return offsets;
    }

    /** Whether it is ever used as an index. */
    boolean isIndex(String name) {
        return uses.getOrDefault(name, List.of()).stream()
                .anyMatch(use -> use.member.tokens().is(use.token - 1, "[")
                        && use.member.tokens().is(use.token + 1, "]"));
    }

    /** Whether it is ever compared as a bound is. */
    boolean isBounded(String name) {
        return uses.getOrDefault(name, List.of()).stream()
                .filter(use -> !use.member.statementAt(use.token).is("for"))
                .anyMatch(use -> use.member.tokens().is(use.token + 1, "<", "<=", ">", ">="));
    }

    /** What is added to the variable at each step of a walk, as dr is in {@code r += dr}. */
    List<String> steps(String name) {
        return uses.getOrDefault(name, List.of()).stream()
                .filter(use -> use.member.tokens().is(use.token + 1, "+=")
                        && use.member.tokens().get(use.token + 2).isName())
                .map(use -> use.member
                        .tokens()
                        .text(use.token + 2, use.member.tokens().endOfValue(use.token + 2)))
                .distinct()
                .toList();
    }
}
