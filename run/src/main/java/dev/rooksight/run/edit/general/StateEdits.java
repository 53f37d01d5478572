package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.ListLoop;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.Optional;
import java.util.regex.Pattern;

/** Edits of a variable that keeps its value for too long, or not for long enough. */
final class StateEdits {
    private static final Pattern CONSTANT = Pattern.compile("-?\\d+|(['\"]).?\\1|[Ff]alse|None|null");

    /** A longer start is no plain value to go back to. */
    private static final int MAX_START_TOKENS = 6;

    /** A variable that starts as a constant, and that a branch in a loop sets to remember what it has met. */
    private record Memory(Statement branch, String name, String start) {
        static Optional<Memory> setBy(Statement statement, Variables variables) {
            Statement branch = StatementEdits.parentOf(statement);
            return Assignment.of(statement)
                    .filter(assignment -> assignment.operator().is("=") && branch.isBranch() && branch.isInLoop())
                    .map(Assignment::name)
                    .flatMap(name -> variables
                            .values(name)
                            .map(Span::text)
                            .findFirst()
                            .filter(CONSTANT.asMatchPredicate())
                            .map(start -> new Memory(branch, name, start)));
        }
    }

    private StateEdits() {}

    /** A later find takes the place of the first one, unless the branch tests that there was none yet. */
    static void keepFirst(Statement statement, Editor editor) {
        Memory.setBy(statement, editor.variables())
                .filter(memory -> memory.branch.isTest())
                .ifPresent(memory -> editor.prefix(
                        OCCASIONAL,
                        memory.branch.control(),
                        memory.name + " == " + memory.start + editor.syntax().and()));
    }

    /** What one branch has seen, another must forget. */
    static void resetInOtherBranches(Statement statement, Editor editor) {
        Memory.setBy(statement, editor.variables()).ifPresent(memory -> {
            String reset = editor.syntax().statement(memory.name + " = " + memory.start);
            memory.branch.block().statements().stream()
                    .filter(other -> other.isBranch() && !other.equals(memory.branch))
                    .flatMap(other -> other.firstChild().stream())
                    .forEach(first -> editor.variant(reset).insert(OCCASIONAL, Slot.before(first), reset));
        });
    }

    /** The largest or the smallest so far starts at a number of its own, where the first item was meant. */
    static void startAtFirstItem(ListLoop loop, Editor editor) {
        if (editor.variables().cells(loop.list().text()).findAny().isPresent()) {
            return;
        }
        loop.loop()
                .withDescendants()
                .flatMap(inner -> Assignment.of(inner).stream())
                .filter(Assignment::sets)
                .flatMap(update -> editor.variables().values(update.name()).limit(1))
                .distinct()
                .filter(start -> start.lastToken().isNumber()
                        && start.end() < loop.loop().span().start())
                .forEach(start -> editor.replace(OCCASIONAL, start, loop.list().text() + "[0]"));
    }

    /** A variable is not set back before a later loop, or for each round of it. */
    static void resetAtLoop(Statement start, Editor editor) {
        Span name =
                start.declaredName().filter(each -> each.precedes("=", ":=")).orElse(null);
        if (name == null) {
            return;
        }
        Span value = start.span().after(name.next());
        if (value.size() > MAX_START_TOKENS) {
            return;
        }
        String reset = name.text() + " = " + value.text();
        editor.member()
                .withDescendants()
                .filter(loop -> loop.isLoop()
                        && loop.span().start() >= start.span().end()
                        && loop.span().mentions(name.text()))
                .forEach(loop -> loop.firstChild().ifPresent(first -> {
                    editor.variant("before " + reset).insert(OCCASIONAL, Slot.before(loop), reset);
                    editor.variant("inside " + reset).insert(OCCASIONAL, Slot.before(first), reset);
                }));
    }

    /** A counter outside the function keeps its value from one call to the next, unless the function sets it back. */
    static void resetField(Statement field, Editor editor) {
        Optional<Assignment> start = field.span()
                .find("=")
                .flatMap(Assignment::at)
                .filter(each -> each.value().is("0"));
        Optional<Statement> first = editor.member().firstChild();
        if (field.isSimple() && start.isPresent() && first.isPresent()) {
            String name = start.get().name();
            // The function may call it self.count or Solution.count.
            String target = editor.member()
                    .span()
                    .tokens()
                    .filter(token -> token.is(name))
                    .map(use -> use.next().valueBefore().text())
                    .findFirst()
                    .orElse(name);
            editor.alone()
                    .insert(
                            OCCASIONAL,
                            Slot.before(first.get()),
                            editor.syntax().statement(target + " = 0"));
        }
    }
}
