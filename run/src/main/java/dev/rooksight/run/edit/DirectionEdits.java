package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.RARE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits that put one direction in place of another, which changes two numbers at once. */
final class DirectionEdits extends EditKind {
    private static final List<List<String>> DIRECTIONS =
            List.of(List.of("-1", "0"), List.of("1", "0"), List.of("0", "-1"), List.of("0", "1"));

    /** The tokens of -1, 0 or 1. */
    private record Step(int first, int last) {}

    DirectionEdits(Edits.Places edits) {
        super(edits);
    }

    /** A direction is two steps side by side, or at one index of two lists of four. The second list may be another member. */
    void offerAll(List<Member> members) {
        List<List<Step>> lists = lists(member);
        List<List<Step>> pairs = lists.stream().filter(list -> list.size() == 2).toList();
        pairs.forEach(pair -> offer(pair.get(0), pair.get(1)));
        pairs.stream()
                .filter(pair -> tokens.is(pair.get(0).first - 2, "(", "[", "{"))
                .forEach(pair -> offerTable(pair.get(0).first - 1));
        List<List<Step>> fours = members.stream()
                .filter(other -> other.index() == member.index())
                .flatMap(other -> lists(other).stream())
                .filter(list -> list.size() == 4)
                .toList();
        if (fours.size() == 2 && lists.contains(fours.get(0))) {
            IntStream.range(0, 4)
                    .forEach(
                            index -> offer(fours.get(0).get(index), fours.get(1).get(index)));
        }
    }

    /** The rook's four directions, in place of a table that lacks one or has others. */
    private void offerTable(int firstPair) {
        int last = tokens.partner(firstPair - 1) - 1;
        String pair = tokens.get(firstPair).text() + "%s"
                + tokens.get(tokens.partner(firstPair)).text();
        if (last > tokens.partner(firstPair) + 1) {
            edits.replace(
                    RARE,
                    firstPair,
                    last,
                    DIRECTIONS.stream()
                            .map(each -> pair.formatted(String.join(", ", each)))
                            .collect(Collectors.joining(", ")));
        }
    }

    private void offer(Step row, Step column) {
        for (List<String> direction : DIRECTIONS) {
            if (!tokens.text(row.first, row.last).equals(direction.get(0))
                    && !tokens.text(column.first, column.last).equals(direction.get(1))) {
                edits.add(
                        COMMON,
                        "",
                        row.first,
                        column.last,
                        List.of(
                                Change.replace(tokens, row.first, row.last, direction.get(0)),
                                Change.replace(tokens, column.first, column.last, direction.get(1))));
            }
        }
    }

    /** Each run of steps with commas between them. */
    private List<List<Step>> lists(Member in) {
        List<List<Step>> lists = new ArrayList<>();
        int next = -1;
        for (int at : in.indexes().filter(at -> tokens.is(at, "0", "1")).toArray()) {
            Step step = new Step(tokens.is(at - 1, "-") ? at - 1 : at, at);
            if (tokens.is(step.first - 1, "(", "[", "{", ",") && tokens.is(at + 1, ")", "]", "}", ",")) {
                if (step.first != next) {
                    lists.add(new ArrayList<>());
                }
                lists.get(lists.size() - 1).add(step);
                next = tokens.is(at + 1, ",") ? at + 2 : -1;
            }
        }
        return lists;
    }
}
