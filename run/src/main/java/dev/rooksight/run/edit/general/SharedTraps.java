package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Operator.Stage.CONDITION;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;
import static dev.rooksight.run.edit.Operator.Stage.LOOP;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Traps that several languages have, but not all. Each of those languages lists them among its own. */
public final class SharedTraps {
    public static final Operator UNCHAIN = CONDITION.operator("unchain", Sites::comparisons, SharedTraps::unchain);
    public static final Operator LONG_SHIFT = IDIOM.operator("long-shift", Sites::tokens, SharedTraps::shiftLong);
    public static final Operator BREAK_OUT_OF_SWITCH =
            LOOP.operator("break-out-of-switch", Sites::loops, SharedTraps::breakOutOfSwitch);

    public static final Operator REAL_DIVISION =
            IDIOM.operator("real-division", Sites::tokens, SharedTraps::divideAsReals);

    public static final Operator TEST_LENGTH =
            CONDITION.operator("test-length", Sites::tokens, SharedTraps::testLength);

    /** A name alone, or in one of Python's or JavaScript's ways to copy a list. */
    private static final Pattern SHALLOW_COPY =
            Pattern.compile("(list\\(|\\[\\.{3})?[A-Za-z_]\\w*([\\])]|\\[:]|\\.(copy|slice)\\(\\))?");

    private static final String LABEL = "enclosing";

    private SharedTraps() {}

    /** {@code 0 <= i < n} compares a truth value with n. */
    private static void unchain(Comparison first, Editor editor) {
        Span middle = first.right();
        boolean isChained = Comparison.at(middle.next())
                .filter(second -> first.isOrdering() && second.isOrdering() && second.isLess() == first.isLess())
                .isPresent();
        if (isChained && middle.firstToken().isName() && Sites.hasUsualMeaning(first.operator())) {
            editor.append(COMMON, first.operator().through(middle), " && " + middle.text());
        }
    }

    /** An empty list is not {@code None}, nor an empty tuple, nor the very same as another empty list. */
    private static void testLength(Span operator, Editor editor) {
        Span list = operator.previous();
        Span empty = operator.next().brackets();
        if (operator.is("==", "===", "is", "!=", "!==")
                && list.isName()
                && !list.follows(".")
                && empty.text().matches("\\(\\)|\\[]|None|null")) {
            String length = editor.syntax().lengthOf(list.text()).orElseThrow();
            editor.rewrite(COMMON, list.through(empty), length + (operator.is("!=", "!==") ? " > 0" : " == 0"));
        }
    }

    /** {@code 1 << n} has only 32 bits. */
    private static void shiftLong(Span token, Editor editor) {
        if (token.is("1") && token.precedes("<<")) {
            editor.replace(COMMON, token, "1L");
        }
    }

    /** One whole number divided by another loses its fraction. */
    private static void divideAsReals(Span token, Editor editor) {
        if (token.is("/") && editor.member().span().mentions("double")) {
            editor.prefix(COMMON, token.valueAfter(), "(double) ");
        }
    }

    /**
     * A row that is stored, and then changed, changes where it is stored too.
     *
     * @param copy how to copy a list, with {@code %s} for it
     */
    public static Operator storeCopy(String name, String copy) {
        return IDIOM.operator(name, Sites::variables, (row, editor) -> {
            boolean isAdded = row.follows("(") && row.previous().follows("append", "push", "add") && row.precedes(")");
            boolean isPut = row.follows("=") && row.previous().follows("]") && (row.endsLine() || row.precedes(";"));
            if ((isAdded || isPut) && editor.variables().isCollection(row.text())) {
                editor.rewrite(OCCASIONAL, row, copy.formatted(row.text()));
            }
        });
    }

    /**
     * A copy of a grid shares its rows with the first, unless each row is copied too.
     *
     * @param copy how to copy each row, with {@code %s} for the grid
     */
    public static Operator copyRows(String name, String copy) {
        return IDIOM.operator(name, Sites::simpleStatements, (statement, editor) -> {
            Span code = statement.content();
            Span grid = code.firstName().orElse(code);
            code.find("=")
                    .map(code::after)
                    .filter(value -> SHALLOW_COPY.matcher(value.text()).matches()
                            && editor.variables().isCollection(grid.text()))
                    .ifPresent(value -> editor.rewrite(OCCASIONAL, value, copy.formatted(value.text())));
        });
    }

    /** A break in a switch leaves only the switch, unless it names the loop. */
    private static void breakOutOfSwitch(Statement loop, Editor editor) {
        List<Change> changes = loop.children().stream()
                .filter(inner -> inner.is("switch"))
                .flatMap(Statement::withDescendants)
                .filter(inner -> inner.is("break"))
                .map(jump -> Change.after(jump.span().firstToken(), " " + LABEL))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!changes.isEmpty()) {
            changes.add(Change.before(loop.span(), LABEL + ": ").unblamed());
            editor.alone().offer(OCCASIONAL, loop.span(), changes.toArray(Change[]::new));
        }
    }
}
