package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Optional;

/** Edits that move a statement, which in Python is often only to indent it otherwise. */
final class MoveEdits {
    /** How many statements away one may be moved. */
    private static final int MAX_DISTANCE = 3;

    private MoveEdits() {}

    /** To just after the block that holds it, or just before. */
    static void outOfBlock(Statement statement, Editor editor) {
        if (!mayMove(statement)) {
            return;
        }
        Statement parent = StatementEdits.parentOf(statement);
        boolean isFirst = statement.sibling(-1).isEmpty();
        boolean isLast = statement.sibling(1).isEmpty();
        if (isFirst && isLast && parent.isTest()) {
            // That would leave the if with nothing to do, so its condition is what is at fault.
            if (parent.is("if") && !parent.isContinued()) {
                editor.replace(OCCASIONAL, parent.control(), editor.syntax().truth(true));
            }
            return;
        }
        if (isLast || statement.isSimple()) {
            move(isLast ? COMMON : RARE, "down", statement, Slot.after(endOfChain(parent)), editor);
        }
        if (statement.isSimple()) {
            move(isFirst ? OCCASIONAL : RARE, "up", statement, Slot.before(parent), editor);
        }
    }

    /** Past a few of the statements beside it, or into the near end of one. */
    static void alongBlock(Statement statement, Editor editor) {
        if (!mayMove(statement)) {
            return;
        }
        for (int distance = 1; distance <= MAX_DISTANCE; distance++) {
            Likelihood likelihood = distance == 1 ? OCCASIONAL : RARE;
            String far = " " + distance;
            statement.sibling(-distance).ifPresent(earlier -> {
                move(likelihood, "up" + far, statement, Slot.before(earlier), editor);
                earlier.lastChild()
                        .ifPresent(last -> move(likelihood, "up and in" + far, statement, Slot.after(last), editor));
            });
            statement.sibling(distance).ifPresent(later -> {
                move(likelihood, "down" + far, statement, Slot.after(later), editor);
                Likelihood inward = later.isLoop() ? OCCASIONAL : RARE;
                later.firstChild()
                        .ifPresent(first -> move(inward, "down and in" + far, statement, Slot.before(first), editor));
            });
        }
    }

    /** An {@code else} gives up in the loop's first round, where it should wait until all have failed. */
    static void returnAfterLoop(Statement loop, Editor editor) {
        Statement otherwise = loop.lastChild().orElseThrow();
        List<Statement> body = otherwise.children();
        boolean givesUp = otherwise.is("else")
                && !otherwise.isElseIf()
                && body.size() == 1
                && body.get(0).is("return");
        if (givesUp
                && loop.sibling(1).filter(next -> next.is("return")).isEmpty()
                && Slot.after(loop).isOpen()) {
            Change removal =
                    otherwise.span().startsLine() ? Layout.remove(otherwise) : Change.removeSuffix(otherwise.span());
            Change arrival = Layout.insert(Slot.after(loop), body.get(0));
            if (removal.end() <= arrival.start()) {
                editor.offer(
                        COMMON,
                        otherwise.span(),
                        removal.blaming(List.of(body.get(0).span().line())),
                        arrival.unblamed());
            }
        }
    }

    private static boolean mayMove(Statement statement) {
        boolean isInChain = statement.isContinuation() || statement.isContinued();
        return !isInChain && StatementEdits.isSmall(statement) && Layout.isClosed(statement);
    }

    /** The last {@code else} that belongs to a statement, or the statement itself. */
    private static Statement endOfChain(Statement statement) {
        return statement.isContinued() ? endOfChain(statement.sibling(1).orElseThrow()) : statement;
    }

    private static void move(Likelihood likelihood, String way, Statement statement, Slot slot, Editor editor) {
        boolean staysInMember =
                editor.member().span().contains(slot.neighbour().span().previous());
        boolean cutsOffCode = statement.is("return", "break", "continue") && !slot.isAfter();
        if (!staysInMember || cutsOffCode || !slot.isOpen()) {
            return;
        }
        Change removal = Layout.remove(statement);
        Change arrival = Layout.insert(slot, statement).blaming(swappedLines(statement, slot.neighbour()));
        if (removal.end() <= arrival.start() || arrival.end() <= removal.start()) {
            editor.variant(way + " " + statement.span().firstToken().text())
                    .offer(likelihood, statement.span(), removal, arrival);
        }
    }

    /** When two statements side by side change places, either may be said to have moved. So both are blamed. */
    private static List<Integer> swappedLines(Statement moved, Statement passed) {
        boolean areNeighbours = moved.sibling(1).equals(Optional.of(passed))
                || moved.sibling(-1).equals(Optional.of(passed));
        return passed.isSimple() && areNeighbours
                ? List.of(moved.span().line(), passed.span().line())
                : List.of();
    }
}
