package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits of how a loop starts, moves and ends. */
final class LoopEdits extends EditKind {
    LoopEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(Statement loop) {
        if (loop.children().isEmpty()) {
            return;
        }
        if (loop.is("while", "loop")) {
            addStep(loop);
        }
        if (loop.isInLoop()) {
            leaveOuterLoop(loop);
        }
        breakOutOfSwitch(loop);
        countBackwards(loop);
        restartEachRay(loop);
    }

    /** A loop over the squares between two others, from {@code a + 1} to {@code b}, is empty if b comes first. */
    void offerOrderedEnds(int from) {
        boolean isRange = tokens.is(from - 2, "range") && tokens.is(from + 3, ",") && tokens.is(from + 5, ")");
        boolean isCount = tokens.is(from + 3, ";") && tokens.is(from + 5, "<") && tokens.is(from + 7, ";");
        int to = from + (isRange ? 4 : 6);
        if (!(isRange || isCount) || !tokens.is(from + 1, "+") || !isCoordinate(from) || !isCoordinate(to)) {
            return;
        }
        Object[] ends = {tokens.get(from).text(), tokens.get(to).text()};
        String least = isRange ? "min(%s, %s)" : "(%1$s < %2$s ? %1$s : %2$s)";
        String most = isRange ? "max(%s, %s)" : "(%1$s < %2$s ? %2$s : %1$s)";
        edits.add(
                OCCASIONAL,
                "order the ends",
                from,
                to,
                List.of(
                        Change.replace(tokens, from, from, least.formatted(ends)),
                        Change.replace(tokens, to, to, most.formatted(ends))));
    }

    private boolean isCoordinate(int at) {
        return variables.isVariable(tokens, at)
                && !variables.isLength(tokens.get(at).text());
    }

    /** A loop that uses a variable and never moves it. The step belongs at its end, or before a continue. */
    private void addStep(Statement loop) {
        List<Slot> slots = new ArrayList<>();
        slots.add(new Slot(loop.children().get(loop.children().size() - 1), true));
        loop.withDescendants().filter(inner -> inner.is("continue")).forEach(jump -> slots.add(new Slot(jump, false)));
        IntStream.rangeClosed(loop.first(), loop.last())
                .filter(at -> variables.isVariable(tokens, at))
                .mapToObj(at -> tokens.get(at).text())
                .distinct()
                .filter(name -> !variables.isCollection(name) && !member.isChanged(name, loop))
                .flatMap(name -> variables.offsets(name).stream().map(step -> syntax.statement(name + step)))
                .forEach(step -> slots.forEach(slot -> edits.insert(OCCASIONAL, "", slot, step)));
    }

    /** A break leaves only the inner loop of a search. If that loop's condition still holds, the outer one can end too. */
    private void leaveOuterLoop(Statement loop) {
        int opener = loop.first() + 1;
        int semicolon =
                loop.is("for") && tokens.is(opener, "(") ? tokens.find(opener + 1, tokens.partner(opener), ";") : -1;
        int next = semicolon < 0 ? -1 : tokens.find(semicolon + 1, tokens.partner(opener), ";");
        if (next > semicolon + 1 && loop.withDescendants().anyMatch(inner -> inner.is("break"))) {
            edits.insert(
                    OCCASIONAL,
                    "",
                    new Slot(loop, true),
                    syntax.ifStatement(tokens.text(semicolon + 1, next - 1), syntax.statement("break")));
        }
    }

    /** A break in a switch leaves only the switch, unless it names the loop. */
    private void breakOutOfSwitch(Statement loop) {
        List<Change> changes = loop.children().stream()
                .filter(inner -> inner.is("switch"))
                .flatMap(Statement::withDescendants)
                .filter(inner -> inner.is("break"))
                .map(jump -> Change.after(tokens.get(jump.first()), " ray"))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!changes.isEmpty()) {
            changes.add(Change.replace(
                            tokens,
                            loop.first(),
                            loop.first(),
                            "ray: " + tokens.get(loop.first()).text())
                    .unblamed());
            edits.add(OCCASIONAL, "", loop.first(), loop.last(), changes);
        }
    }

    /** {@code for (i = 0; i < row; i++)} takes a ray from its far end. */
    private void countBackwards(Statement loop) {
        for (int zero = loop.first(); zero < loop.endOfHeader(); zero++) {
            int semicolon = tokens.endOfValue(zero + 4) + 1;
            if (tokens.is(zero, "0")
                    && tokens.is(zero + 1, ";")
                    && tokens.is(zero + 3, "<")
                    && tokens.is(semicolon, ";")
                    && variables.isVariable(tokens, semicolon - 1)) {
                String name = tokens.get(zero + 2).text();
                String backwards = tokens.text(zero + 4, semicolon - 1) + " - 1; " + name + " >= 0; " + name + "--";
                edits.add(
                        OCCASIONAL,
                        "count backwards",
                        zero,
                        semicolon + 2,
                        List.of(Change.replace(tokens, zero, semicolon + 2, backwards)));
            }
        }
    }

    /** A loop over the directions that moves the rook's own row and column must put them back for each. */
    private void restartEachRay(Statement loop) {
        List<String> moved = IntStream.rangeClosed(loop.first(), loop.last())
                .filter(at -> tokens.is(at + 1, "+=")
                        && variables.isIndex(tokens.get(at).text()))
                .mapToObj(at -> tokens.get(at).text())
                .distinct()
                .toList();
        Slot before = new Slot(loop, false);
        Slot inside = new Slot(loop.children().get(0), false);
        Layout layout = member.layout();
        if (!moved.isEmpty()
                && loop.children().stream().anyMatch(Statement::isLoop)
                && layout.isOpen(before)
                && layout.isOpen(inside)) {
            String save = moved.stream()
                    .map(name -> syntax.declaration(name + "0", name))
                    .collect(Collectors.joining("\n"));
            String restore = moved.stream()
                    .map(name -> syntax.statement(name + " = " + name + "0"))
                    .collect(Collectors.joining("\n"));
            List<Change> changes =
                    List.of(layout.insert(before, save, "").unblamed(), layout.insert(inside, restore, ""));
            if (!changes.get(0).overlaps(changes.get(1))) {
                edits.add(OCCASIONAL, "", loop.first(), loop.last(), changes);
            }
        }
    }
}
