package dev.rooksight.check.rook.diagnose;

import dev.rooksight.Direction;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.rook.finding.RookLead;
import dev.rooksight.check.rook.finding.RookLead.Feature;
import dev.rooksight.check.rook.finding.RookLead.Place;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what the failures have in common: on the pawn map if it has a plain shape, and otherwise on the varied boards. */
final class Leads {
    /** A feature tells nothing unless at least this many boards lack it. */
    private static final int MIN_WITHOUT = 20;

    private Leads() {}

    static Optional<RookLead> of(PawnMap map, List<BoardTrial> trials) {
        return fromMap(map)
                .filter(shape -> holdsElsewhere(shape, trials))
                .map(RookLead.class::cast)
                .or(() -> fromTrials(trials));
    }

    /** A shape on one board may be chance. So others must fail too, and each that does must have a pawn in such a place. */
    private static boolean holdsElsewhere(RookLead.FailsOnlyAt shape, List<BoardTrial> trials) {
        List<BoardTrial> failed = trials.stream().filter(BoardTrial::failed).toList();
        return (trials.isEmpty() || !failed.isEmpty())
                && failed.stream().allMatch(trial -> hasPawnAt(shape, trial.board()));
    }

    private static boolean hasPawnAt(RookLead.FailsOnlyAt shape, char[][] board) {
        List<Ray> rays = Boards.rays(board, Rules.PUZZLE).stream()
                .filter(ray ->
                        shape.directions().isEmpty() || shape.directions().contains(ray.direction()))
                .toList();
        List<Ray> captures = rays.stream().filter(Ray::isCapture).toList();
        return switch (shape.place()) {
            case FAR_END ->
                captures.stream()
                        .anyMatch(ray -> Boards.room(board, ray.square().orElseThrow(), ray.direction()) == 0);
            case NEXT_TO_ROOK -> captures.stream().anyMatch(ray -> ray.empty() == 0);
            case ON_RAY -> !captures.isEmpty();
            case BEHIND_PIECE, OFF_RAYS ->
                Boards.find(board, "p").stream().anyMatch(pawn -> isAt(shape.place(), pawn, rays));
        };
    }

    private static Optional<RookLead.FailsOnlyAt> fromMap(PawnMap map) {
        if (!map.has('.')) {
            return Optional.empty();
        }
        char[][] marks = map.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        char[][] base = map.rows().stream()
                .map(row -> row.replaceAll("[-+!]", ".").toCharArray())
                .toArray(char[][]::new);
        List<Square> failing = Boards.find(marks, "+-!");
        List<Ray> rays = Boards.rays(base, Rules.PUZZLE);
        if (failing.isEmpty() || rays.size() != 4) {
            return Optional.empty();
        }
        return Stream.of(Place.values())
                .filter(place -> failing.stream().allMatch(square -> isAt(place, square, rays)))
                .findFirst()
                .map(place -> {
                    Set<Direction> directions = EnumSet.noneOf(Direction.class);
                    rays.stream()
                            .filter(ray -> failing.stream().anyMatch(square -> Boards.distance(ray, square) > 0))
                            .forEach(ray -> directions.add(ray.direction()));
                    return new RookLead.FailsOnlyAt(place, directions.size() == 4 ? Set.of() : directions);
                });
    }

    private static boolean isAt(Place place, Square square, List<Ray> rays) {
        Ray ray = rays.stream()
                .filter(each -> Boards.distance(each, square) > 0)
                .findFirst()
                .orElse(null);
        if (ray == null) {
            return place == Place.OFF_RAYS;
        }
        int distance = Boards.distance(ray, square);
        return switch (place) {
            case FAR_END -> distance == ray.empty() && ray.end() == Ray.End.EDGE;
            case NEXT_TO_ROOK -> distance == 1;
            case ON_RAY -> distance <= ray.empty();
            case BEHIND_PIECE -> distance > ray.empty() + 1;
            case OFF_RAYS -> false;
        };
    }

    private static Optional<RookLead> fromTrials(List<BoardTrial> trials) {
        List<BoardTrial> failed = trials.stream().filter(BoardTrial::failed).toList();
        if (failed.isEmpty()) {
            return trials.isEmpty() ? Optional.empty() : Optional.of(new RookLead.FailsRarely(trials.size()));
        }
        // The rarest feature says most.
        Feature common = Stream.of(Feature.values())
                .filter(feature -> failed.stream().allMatch(trial -> has(feature, trial.board())))
                .map(feature -> Map.entry(
                        feature,
                        trials.stream()
                                .filter(trial -> !has(feature, trial.board()))
                                .count()))
                .filter(without -> without.getValue() >= MIN_WITHOUT)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
        List<BoardTrial> numbers =
                failed.stream().filter(trial -> trial.reply().hasValue()).toList();
        int tooHigh = (int) numbers.stream()
                .filter(trial -> trial.count() > trial.expected())
                .count();
        return Optional.of(
                new RookLead.FailsOn(failed.size(), trials.size(), tooHigh, numbers.size() - tooHigh, common));
    }

    private static boolean has(Feature feature, char[][] board) {
        List<Ray> rays = Boards.rays(board, Rules.PUZZLE);
        return switch (feature) {
            case SEVERAL_ROOKS -> rays.size() > 4;
            case BISHOP_IN_THE_WAY ->
                rays.stream().flatMap(ray -> ray.piece().stream()).anyMatch(piece -> piece.letter() == 'B');
            case ROOK_ON_EDGE -> rays.stream().anyMatch(ray -> ray.end() == Ray.End.EDGE && ray.empty() == 0);
            case SEVERAL_CAPTURES -> rays.stream().filter(Ray::isCapture).count() > 1;
            case PIECE_BEHIND_PAWN ->
                rays.stream()
                        .anyMatch(ray -> ray.isCapture()
                                && Boards.pieces(board).stream()
                                        .anyMatch(piece -> Boards.distance(ray, piece) > ray.empty() + 1));
            case CAPTURE_PAST_8X8 ->
                rays.stream()
                        .filter(Ray::isCapture)
                        .flatMap(ray -> ray.square().stream())
                        .anyMatch(square -> Math.max(square.row(), square.column()) > 7);
            case EMPTY_RAY -> rays.stream().anyMatch(ray -> ray.end() == Ray.End.EDGE);
        };
    }
}
