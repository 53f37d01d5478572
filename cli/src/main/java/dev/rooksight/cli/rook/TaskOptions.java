package dev.rooksight.cli.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.cli.io.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The options for the puzzle's follow-ups. */
public final class TaskOptions {
    private static final String ANY = "any";

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Width and height; 8x8 by default. With 'any', many shapes from 1x1 to 300x300.")
    String size = "8x8";

    @Option(names = "--rooks", paramLabel = "N", description = "Rooks on a board; 1 by default.")
    int rooks = 1;

    @Option(names = "--moves", description = "The answer is reachable squares, not captures.")
    boolean moves;

    @Option(names = "--distinct", description = "A square counts once, however many rooks reach it.")
    boolean distinct;

    /** Whether a command line has any of these options. */
    public static boolean areIn(ParseResult parsed) {
        return Stream.of("--size", "--rooks", "--moves", "--distinct").anyMatch(parsed::hasMatchedOption);
    }

    public Variant variant() {
        if (!size.equalsIgnoreCase(ANY)) {
            return Variant.of(task());
        } else if (rooks < 0) {
            throw new Failure("--rooks: found " + rooks + ", expected 0 or more");
        }
        return Variant.anySize(rooks, rules());
    }

    private Task task() {
        Matcher sides = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})").matcher(size);
        int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
        if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIDE) {
            throw new Failure("--size: found '" + size
                    + "', expected WIDTHxHEIGHT such as 12x10, each from 1 to 16,384; or 'any'");
        }
        if (rooks < 0 || rooks > width * height) {
            throw new Failure(
                    "--rooks: found " + rooks + ", expected 0 to " + width * height + ", the number of squares");
        }
        return new Task(width, height, rooks, rules());
    }

    public RookExercise exercise() {
        Variant variant = variant();
        requireCheckable(variant.task().width(), variant.task().height(), "--size");
        return new RookExercise(variant);
    }

    /** The rules of these options, on that board alone. */
    public RookExercise on(Board board) {
        requireCheckable(board.width(), board.height(), "--board");
        return RookExercise.on(board, variant().task().rules());
    }

    private static void requireCheckable(int width, int height, String option) {
        if (width * height > RookExercise.MAX_SQUARES) {
            throw new Failure(
                    option + ": found " + width + "x" + height + ", but check's limit is 1,000,000 squares a board");
        }
    }

    /** The options that give this task. */
    public static List<String> flags(Variant variant) {
        Task task = variant.task();
        String size = variant.anySize() ? ANY : task.width() + "x" + task.height();
        List<String> flags = new ArrayList<>(size.equals("8x8") ? List.of() : List.of("--size", size));
        flags.addAll(task.rooks() == 1 ? List.of() : List.of("--rooks", String.valueOf(task.rooks())));
        flags.addAll(task.rules().isDistinct() ? List.of("--distinct") : List.of());
        flags.addAll(task.rules().countsMoves() ? List.of("--moves") : List.of());
        return flags;
    }

    private Rules rules() {
        return Rules.PUZZLE.withMoves(moves).withDistinct(distinct);
    }
}
