package dev.rooksight.run.edit.rook;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits that put one of the rook's directions in place of another, which changes two numbers at once. */
final class DirectionEdits {
    private static final List<List<String>> DIRECTIONS =
            List.of(List.of("-1", "0"), List.of("1", "0"), List.of("0", "-1"), List.of("0", "1"));

    /** A direction as the solution writes it. Each of its steps is -1, 0 or 1. */
    record Steps(Span row, Span column) {}

    private DirectionEdits() {}

    static Stream<Steps> directions(Sites sites) {
        return Stream.concat(pairs(sites), fromTwoLists(sites));
    }

    /** Two steps side by side. */
    static Stream<Steps> pairs(Sites sites) {
        return lists(sites.tokens()).filter(list -> list.size() == 2).map(list -> new Steps(list.get(0), list.get(1)));
    }

    /** The steps at each index of two lists of four. The second list may be another member of the file. */
    private static Stream<Steps> fromTwoLists(Sites sites) {
        Optional<List<Span>> own =
                lists(sites.tokens()).filter(list -> list.size() == 4).findFirst();
        if (own.isEmpty()) {
            return Stream.empty();
        }
        List<Span> rows = own.get();
        List<List<Span>> all = sites.members()
                .map(Statement::span)
                .filter(rows.get(0).file().span()::contains)
                .flatMap(member -> lists(member.tokens()))
                .filter(list -> list.size() == 4)
                .toList();
        return all.size() == 2 && all.get(0).equals(rows)
                ? IntStream.range(0, 4)
                        .mapToObj(index -> new Steps(rows.get(index), all.get(1).get(index)))
                : Stream.empty();
    }

    /** Each run of steps with commas between them. */
    private static Stream<List<Span>> lists(Stream<Span> tokens) {
        List<List<Span>> lists = new ArrayList<>();
        tokens.filter(token -> token.is("0", "1"))
                .map(Span::withSign)
                .filter(DirectionEdits::isItem)
                .forEach(step -> {
                    if (lists.isEmpty() || !continues(lists.get(lists.size() - 1), step)) {
                        lists.add(new ArrayList<>());
                    }
                    lists.get(lists.size() - 1).add(step);
                });
        return lists.stream();
    }

    private static boolean isItem(Span step) {
        return step.follows("(", "[", "{", ",") && step.precedes(")", "]", "}", ",");
    }

    private static boolean continues(List<Span> list, Span step) {
        return step.follows(",") && list.get(list.size() - 1).next().equals(step.previous());
    }

    /** A direction that differs in both steps. A change of one step is that of a number. */
    static void otherDirection(Steps steps, Editor editor) {
        for (List<String> other : DIRECTIONS) {
            if (!steps.row.text().equals(other.get(0)) && !steps.column.text().equals(other.get(1))) {
                editor.alone()
                        .offer(
                                COMMON,
                                steps.row.through(steps.column),
                                Change.replace(steps.row, other.get(0)),
                                Change.replace(steps.column, other.get(1)));
            }
        }
    }

    /** The rook's four directions, in place of a table that starts with this pair, and lacks one or has others. */
    static void replaceTable(Steps first, Editor editor) {
        Span pair = first.row.previous().brackets();
        Span table = pair.previous().brackets().inside();
        if (pair.follows("(", "[", "{") && table.after(pair).size() > 1) {
            String four = DIRECTIONS.stream()
                    .map(steps -> pair.firstToken().text()
                            + String.join(", ", steps)
                            + pair.lastToken().text())
                    .collect(Collectors.joining(", "));
            editor.replace(RARE, table, four);
        }
    }
}
