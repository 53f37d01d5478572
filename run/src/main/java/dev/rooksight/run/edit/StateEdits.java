package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;

/** Edits of a variable in which a loop remembers what it has met, such as the nearest piece or a flag. */
final class StateEdits extends EditKind {
    private static final String CONSTANT = "-?\\d+|(['\"]).?\\1|[Ff]alse|None|null";

    StateEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(Statement statement) {
        Statement branch = statement.parent();
        String name = tokens.get(statement.first()).text();
        boolean isAssignment = statement.isSimple() && tokens.is(statement.first() + 1, "=");
        if (!isAssignment || branch == null || !branch.isInLoop() || !branch.is("if", "elif", "else")) {
            return;
        }
        variables.values(name).limit(1).filter(start -> start.matches(CONSTANT)).forEach(start -> {
            keepFirst(branch, name + " == " + start);
            resetInOtherBranches(branch, syntax.statement(name + " = " + start));
        });
    }

    /** A later piece takes the place of the first one, unless the branch tests that there was none yet. */
    private void keepFirst(Statement branch, String isUnset) {
        int keyword = tokens.find(branch.first(), branch.endOfHeader(), "if", "elif");
        if (keyword >= 0) {
            int condition = keyword + (syntax.hasParentheses() ? 2 : 1);
            edits.prefix(OCCASIONAL, "keep the first", condition, isUnset + syntax.and());
        }
    }

    /** A pawn that was seen must be forgotten at a bishop. */
    private void resetInOtherBranches(Statement branch, String reset) {
        for (Statement other : branch.block().statements()) {
            if (!other.equals(branch)
                    && other.is("if", "elif", "else")
                    && !other.children().isEmpty()) {
                edits.insert(OCCASIONAL, reset, new Slot(other.children().get(0), false), reset);
            }
        }
    }
}
