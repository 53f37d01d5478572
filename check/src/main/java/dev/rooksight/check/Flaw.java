package dev.rooksight.check;

import dev.rooksight.Direction;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One way to make a mistake, on some of the four rays. {@link FaultyWalk} acts it out. */
record Flaw(Mistake mistake, Set<Twist> twists, Set<Direction> directions) {
    /** Details in which real solutions with the same mistake differ. */
    enum Twist {
        /** The loop begins on the rook's own square, so its guard and its tests apply there too. */
        STARTS_ON_ROOK,
        /** One guard tests row and column alike, so a ray along the edge is cut off too. */
        SHARED_GUARD,
        /** It goes wrong only for a rook that stands on the edge. */
        FROM_EDGE,
        /** It goes one square too far, and no more. */
        ONE_SQUARE,
        /** The board is one long array, so a row runs on into the next. */
        FLAT,
        /** As in Python, a negative index counts from the far edge, and fails only once it has crossed the board. */
        NEGATIVE_INDEX,
        /** Rooks are not tested for, and so do not block. */
        THROUGH_ROOKS
    }

    /** Each mistake's plainest form comes first. */
    static final List<Flaw> ALL = all();

    private static List<Flaw> all() {
        List<Flaw> all = new ArrayList<>();
        for (Mistake mistake : EnumSet.complementOf(EnumSet.of(Mistake.KEEPS_STATE))) {
            for (Set<Twist> twists : forms(mistake)) {
                for (int bits = 1; bits < 16; bits++) {
                    Set<Direction> directions = EnumSet.noneOf(Direction.class);
                    int bit = 1;
                    for (Direction direction : Direction.values()) {
                        if ((bits & bit) != 0) {
                            directions.add(direction);
                        }
                        bit *= 2;
                    }
                    boolean vertical = directions.contains(Direction.UP) || directions.contains(Direction.DOWN);
                    if (!(vertical && twists.contains(Twist.FLAT))) {
                        all.add(new Flaw(mistake, twists, directions));
                    }
                }
            }
        }
        return List.copyOf(all);
    }

    private static List<Set<Twist>> forms(Mistake mistake) {
        return switch (mistake) {
            case STOPS_SHORT_OF_EDGE -> anyOf(Twist.SHARED_GUARD, Twist.STARTS_ON_ROOK);
            case SWAPS_ROW_AND_COLUMN -> anyOf(Twist.THROUGH_ROOKS, Twist.STARTS_ON_ROOK);
            case WRAPS_AROUND ->
                List.of(Set.of(), Set.of(Twist.FROM_EDGE), Set.of(Twist.ONE_SQUARE), Set.of(Twist.FLAT));
            case READS_OFF_BOARD -> List.of(Set.of(), Set.of(Twist.FROM_EDGE), Set.of(Twist.NEGATIVE_INDEX));
            default -> List.of(Set.of());
        };
    }

    private static List<Set<Twist>> anyOf(Twist one, Twist other) {
        return List.of(Set.of(), Set.of(one), Set.of(other), Set.of(one, other));
    }

    boolean has(Twist twist) {
        return twists.contains(twist);
    }

    /** Completes "It ...". */
    String words(Task task) {
        String going = directions.size() == 4
                ? "in every direction"
                : "going " + list(directions.stream().map(Direction::toString).toList());
        if (mistake == Mistake.MISSES_DIRECTION) {
            return directions.size() == 4
                    ? "finds nothing in any direction, and always answers 0"
                    : "finds nothing " + going;
        }
        if (has(Twist.NEGATIVE_INDEX)) {
            return "lets an index go below 0 " + going + ": that comes back at the far edge, and in the end fails";
        }
        if (mistake != Mistake.STOPS_SHORT_OF_EDGE) {
            return mistake.words() + ", " + going + (has(Twist.FROM_EDGE) ? ", when the rook stands on that edge" : "");
        }
        String edges =
                list(directions.stream().map(direction -> edge(direction, task)).toList());
        String words = "stops one square short " + going + ", so it misses " + edges;
        if (twists.isEmpty()) {
            return words;
        }
        String blind = twists.size() == 2
                ? "sees nothing at all"
                : has(Twist.SHARED_GUARD) ? "sees nothing along that edge" : "sees nothing across the board";
        return words + ". A rook that stands there " + blind + ", as when a bounds test is strict (> for >=)";
    }

    static String edge(Direction direction, Task task) {
        return switch (direction) {
            case UP -> "row 0";
            case DOWN -> "row " + (task.height() - 1);
            case LEFT -> "column 0";
            case RIGHT -> "column " + (task.width() - 1);
        };
    }

    /** Such as "up, left and right". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
