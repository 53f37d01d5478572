package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits for code that makes, mirrors or reorders an array. */
final class ArrayEdits {
    /** With more, there would be too many pairs to try. */
    private static final int MAX_SWAPPED = 4;

    private ArrayEdits() {}

    /** The mirror of i is {@code n - 1 - i}, and not {@code n - i}. */
    static void indexByOne(Indexing indexing, Editor editor) {
        for (Span index : indexing.isSlice() ? List.<Span>of() : indexing.indexes()) {
            if (index.has("+", "-", "*") && !index.lastToken().isNumber()) {
                List.of(" - 1", " + 1").forEach(more -> editor.variant(more).append(COMMON, index, more));
            }
        }
    }

    /** {@code [n - 1 - i][j]} turns a grid upside down, where {@code [i][n - 1 - j]} mirrors it. */
    static void mirrorOtherIndex(Indexing cell, Editor editor) {
        Span row = cell.indexes().get(0);
        Span column = cell.indexes().get(1);
        Span plain = row.isName() ? row : column;
        Span mirrored = row.isName() ? column : row;
        mirrored.tokens()
                .filter(name -> plain.isName() && name.isName() && name.follows("-", "~"))
                .forEach(name -> {
                    String moved = mirrored.text()
                            .replaceFirst(
                                    "\\b" + Pattern.quote(name.text()) + "\\b", Matcher.quoteReplacement(plain.text()));
                    editor.offer(
                            COMMON,
                            cell.rowAndColumn(),
                            Change.replace(mirrored, name.text()),
                            Change.replace(plain, moved));
                });
    }

    /** A table of steps that all go the wrong way. */
    static void negateTable(Assignment assignment, Editor editor) {
        Span table = assignment.operator().statement().content().after(assignment.operator());
        List<Span> steps = table.tokens()
                .filter(token -> token.isNumber() && !token.is("0"))
                .toList();
        if (assignment.sets()
                && table.endsWith("]", "}")
                && steps.size() == 2
                && table.mentions("-")
                && table.mentions(",")) {
            Change[] changes = steps.stream()
                    .map(step -> Change.replace(step.withSign(), (step.follows("-") ? "" : "-") + step.text()))
                    .toArray(Change[]::new);
            editor.alone().offer(COMMON, table, changes);
        }
    }

    /** A loop that swaps from both ends must stop in the middle, and may have to take the middle too. */
    static void stopInMiddle(Span value, Editor editor) {
        String divide = editor.syntax().isIndented() ? " // 2" : " / 2";
        Statement loop = value.statement();
        boolean isBound = loop.isLoop() && loop.header().contains(value) && value.follows("<", "(", ",", "..");
        // A bound that grows is not the length of an array.
        if (!isBound || !editor.variables().assignments(value.text()).allMatch(Assignment::sets)) {
            return;
        } else if (value.precedes("/", "//") && value.next().precedes("2")) {
            editor.variant("up").rewrite(COMMON, value, "(" + value.text() + " + 1)");
        } else if (isLength(value, editor.variables()) && value.precedes(";", ")", "{")) {
            editor.variant("half").append(OCCASIONAL, value, divide);
            editor.variant("half up").rewrite(OCCASIONAL, value, "(" + value.text() + " + 1)" + divide);
        }
    }

    private static boolean isLength(Span value, Variables variables) {
        return variables.isLength(value.text()) || Variables.looksLikeLength(value);
    }

    /** Two sizes, or a row and a column, stand in each other's places: {@code new int[m][n]}. */
    static void exchangeValues(Statement statement, Editor editor) {
        exchangeIn(statement.span(), editor);
        // In C and Go, a loop makes the rows of the array that is made before it.
        statement
                .sibling(1)
                .filter(next -> next.isLoop()
                        && StatementEdits.isSmall(next)
                        && statement.declaredName().isPresent())
                .ifPresent(loop -> exchangeIn(statement.span().through(loop.span()), editor));
    }

    private static void exchangeIn(Span code, Editor editor) {
        Variables variables = editor.variables();
        Map<String, List<Span>> uses = code.tokens()
                .filter(token -> token.isName() && !token.follows("."))
                .map(token -> variables.sizes().contains(token.value().text()) ? token.value() : token)
                .filter(value ->
                        value.size() > 1 || (variables.isVariable(value) && !variables.isCollection(value.text())))
                .collect(Collectors.groupingBy(Span::text, LinkedHashMap::new, Collectors.toList()));
        uses.values()
                .removeIf(spans -> spans.stream()
                        .anyMatch(use -> Assignment.to(use).isPresent() || variables.isDeclaration(use.firstToken())));
        List<List<Span>> values = List.copyOf(uses.values());
        for (int first = 0; first < values.size() && values.size() <= MAX_SWAPPED; first++) {
            for (List<Span> other : values.subList(first + 1, values.size())) {
                exchange(values.get(first), other, code, editor);
            }
        }
    }

    private static void exchange(List<Span> one, List<Span> other, Span place, Editor editor) {
        Variables variables = editor.variables();
        Span first = one.get(0);
        Span second = other.get(0);
        boolean areLengths = isLength(first, variables) && isLength(second, variables);
        if (areLengths || variables.areAlike(first.text(), second.text())) {
            Change[] changes = Stream.concat(
                            one.stream().map(use -> Change.replace(use, second.text())),
                            other.stream().map(use -> Change.replace(use, first.text())))
                    .toArray(Change[]::new);
            editor.alone().offer(areLengths ? COMMON : RARE, place, changes);
        }
    }

    /** {@code a = b; b = -a;} reads the new a, where the old one was meant. */
    static void keepOldValue(Statement statement, Editor editor) {
        Span target = statement.span().value();
        Statement next = statement.sibling(1).filter(Statement::isSimple).orElse(null);
        if (next == null || !target.precedes("=") || !Slot.before(statement).isOpen()) {
            return;
        }
        Span read = next.span().find("=").map(next.span()::after).stream()
                .flatMap(Span::tokens)
                .filter(Span::isName)
                .map(Span::value)
                .filter(value -> value.text().equals(target.text()))
                .findFirst()
                .orElse(null);
        if (read != null) {
            Change saved =
                    Layout.insert(Slot.before(statement), editor.syntax().declaration("oldValue", target.text()));
            editor.offer(
                    COMMON,
                    statement.span(),
                    saved.unblamed(),
                    Change.blame(target.lastToken()),
                    Change.replace(read, "oldValue"));
        }
    }

    /** A length that should grow after every second turn grows after each. */
    static void everyOtherRound(Statement statement, Editor editor) {
        boolean counts = Assignment.of(statement).filter(step -> !step.sets()).isPresent();
        Statement loop = StatementEdits.parentOf(statement);
        if (!counts || !loop.isLoop()) {
            return;
        }
        Span own = statement.span().firstToken();
        for (String name : editor.variables().inScope(own)) {
            for (int rest = 0; rest < 2 && !own.is(name) && !editor.variables().isCollection(name); rest++) {
                String guarded = editor.syntax().ifStatement(name + " % 2 == " + rest, statement.text());
                if (loop.header().mentions(name)
                        || loop.children().stream().anyMatch(other -> other.isSimple() && other.changes(name))) {
                    editor.alone().rewrite(RARE, statement.span(), guarded);
                }
            }
        }
    }

    /** An inner loop that starts at 0 takes each pair twice, and each item with itself. */
    static void startAfterOuter(Span token, Editor editor) {
        Statement inner = token.statement();
        Statement outer =
                inner.ancestors().filter(loop -> loop.is("for")).findFirst().orElse(null);
        if (outer == null || !inner.is("for") || !inner.header().contains(token)) {
            return;
        }
        outer.header().firstName().ifPresent(index -> {
            if (token.is("0") && token.follows("=", ":=", "(", "in")) {
                editor.replace(OCCASIONAL, token, index.text() + " + 1");
            } else if (token.is("range")
                    && token.precedes("(")
                    && !token.next().brackets().inside().has(",")) {
                editor.append(OCCASIONAL, token.next(), index.text() + " + 1, ");
            }
        });
    }

    /** A list that is made with its length, and then added to, begins with items that nobody meant. */
    static void startEmpty(Call call, Editor editor) {
        Span member = editor.member().span();
        boolean grows = Stream.of("append", "push", "push_back", "emplace_back").anyMatch(member::mentions);
        boolean makesList = call.name().is("make", "Array") || call.name().follows(">");
        if (grows && makesList && !call.arguments().isEmpty()) {
            editor.replace(
                    OCCASIONAL,
                    call.arguments()
                            .get(call.name().is("make") ? call.arguments().size() - 1 : 0),
                    "0");
        }
    }
}
