package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Square;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** For a mistake with no name: what the failing boards share, that sets them apart from those that pass. */
final class Traits {
    private static final int MIN_FAILURES = 5;

    private Traits() {}

    static String shared(List<Trial> trials, Task task) {
        List<Trial> failures =
                trials.stream().filter(trial -> trial.reply().failed()).toList();
        String words = "No known mistake fits. It failed on " + Coverage.number(failures.size()) + " of "
                + Coverage.number(trials.size()) + " boards tried to find out why.";
        if (failures.size() < MIN_FAILURES) {
            return words;
        }
        Set<String> common = of(failures.get(0), task);
        failures.forEach(trial -> common.retainAll(of(trial, task)));
        List<Set<String>> passes = new ArrayList<>(trials.stream()
                .filter(trial -> !trial.reply().failed())
                .map(trial -> of(trial, task))
                .toList());
        // Each trait chosen must rule out a fair part of the passing boards that the earlier ones left.
        List<String> chosen = new ArrayList<>();
        while (chosen.size() < 3) {
            String best = "";
            long most = passes.size() / 10;
            for (String trait : common) {
                long without = passes.stream()
                        .filter(traits -> !traits.contains(trait))
                        .count();
                best = without > most ? trait : best;
                most = Math.max(most, without);
            }
            if (best.isEmpty()) {
                break;
            }
            chosen.add(best);
            passes.removeIf(traits -> !traits.containsAll(chosen));
        }
        String how = how(failures);
        if (!how.isEmpty()) {
            chosen.add(how);
        }
        return words
                + (chosen.isEmpty() ? "" : " On each of them " + Flaw.list(chosen) + ".")
                + loneCaptures(trials, task);
    }

    /** What it makes of each direction, on the boards that have one rook and no other capture. */
    private static String loneCaptures(List<Trial> trials, Task task) {
        Map<Direction, List<Reply>> replies = new EnumMap<>(Direction.class);
        for (Trial trial : trials) {
            if (task.rooks() == 1
                    && !task.rules().countsMoves()
                    && trial.reply().expected() == 1) {
                for (Ray ray : task.rules()
                        .rooks(Board.of(trial.board()))
                        .iterator()
                        .next()
                        .rays()) {
                    if (ray.isCapture()) {
                        replies.computeIfAbsent(ray.direction(), unused -> new ArrayList<>())
                                .add(trial.reply());
                    }
                }
            }
        }
        StringBuilder words = new StringBuilder();
        replies.forEach((direction, all) -> {
            Reply first = all.get(0);
            if (first.failed()
                    && first.isInteger()
                    && all.size() >= MIN_FAILURES
                    && all.stream().allMatch(first::isLike)) {
                words.append(
                        " When the only capture is going " + direction + ", it always answers " + first.text() + ".");
            }
        });
        return words.toString();
    }

    private static String how(List<Trial> failures) {
        Set<Long> errors = new LinkedHashSet<>();
        for (Trial trial : failures) {
            Reply reply = trial.reply();
            if (!reply.isInteger()) {
                boolean alike = failures.stream().allMatch(each -> each.reply().isLike(reply));
                return !alike
                        ? ""
                        : reply.answered() ? "it answers " + reply.text() + ", which is no integer" : "it crashes";
            }
            errors.add(Long.parseLong(reply.text()) - reply.expected());
        }
        long error = errors.iterator().next();
        if (errors.stream().anyMatch(each -> each > 0 != error > 0)) {
            return "";
        }
        return "its answer is " + (errors.size() == 1 ? Math.abs(error) + " " : "")
                + (error > 0 ? "too high" : "too low");
    }

    /** All that can be said of a board, each completing "On each of them ...". */
    private static Set<String> of(Trial trial, Task task) {
        Set<String> traits = new LinkedHashSet<>();
        char[][] cells = trial.board();
        traits.add("the right answer is " + trial.reply().expected());
        for (int least = 1; least <= Math.min(4, trial.reply().expected()); least++) {
            traits.add("the right answer is at least " + least);
        }
        String the = task.rooks() > 1 ? "a rook" : "the rook";
        Set<Square> seen = new LinkedHashSet<>();
        int rooks = 0;
        for (Rook rook : task.rules().rooks(Board.of(cells))) {
            traits.add(++rooks > 1 ? "there are several rooks" : "there is a rook");
            traits.add(the + " is in row " + rook.square().row());
            traits.add(the + " is in column " + rook.square().column());
            traits.add(the + (rook.square().row() == rook.square().column() ? " is on" : " is off") + " the diagonal");
            for (Ray ray : rook.rays()) {
                for (String sight : sights(cells, ray)) {
                    traits.add(the + " " + sight);
                    traits.add(the + " " + sight + " going " + ray.direction());
                }
                if (ray.isCapture() && !seen.add(ray.square().orElseThrow())) {
                    traits.add("two rooks reach the same pawn");
                }
            }
        }
        return traits;
    }

    private static List<String> sights(char[][] cells, Ray ray) {
        Direction way = ray.direction();
        if (ray.end() == Ray.End.EDGE) {
            return ray.empty() == 0 ? List.of("sees the edge", "touches the edge") : List.of("sees the edge");
        }
        Square end = ray.square().orElseThrow();
        String sees = "sees " + name(Boards.get(cells, end));
        List<String> sights = new ArrayList<>(List.of(sees));
        sights.add(sees + (ray.empty() == 0 ? " beside it" : " at a distance"));
        sights.add(sees + " " + (ray.empty() + 1) + " squares away");
        for (int least = 3; least <= Math.min(8, ray.empty() + 1); least++) {
            sights.add(sees + " " + least + " or more squares away");
        }
        sights.add(sees + (Boards.room(cells, end, way) == 0 ? " on the edge" : " short of the edge"));
        int hidden = 0;
        for (int distance = 1; distance <= Boards.room(cells, end, way); distance++) {
            char behind = Boards.get(cells, end.step(way, distance));
            if (behind != '.') {
                sights.add(sees + " with " + name(behind) + " behind it");
                sights.add(sees + (++hidden > 1 ? " with two or more pieces" : " with a piece") + " behind it");
            }
        }
        return sights;
    }

    private static String name(char piece) {
        return piece == 'p' ? "a pawn" : piece == 'B' ? "a bishop" : "another rook";
    }
}
