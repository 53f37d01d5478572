package dev.rooksight.cli;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The options that {@code check} and {@code generate} share: the puzzle's follow-ups. */
final class TaskOptions {
    @Option(names = "--size", paramLabel = "WxH", description = "Width and height; 8x8 by default.")
    String size = "8x8";

    @Option(names = "--rooks", paramLabel = "N", description = "Rooks on a board; 1 by default.")
    int rooks = 1;

    @Option(names = "--moves", description = "The answer is reachable squares, not captures.")
    boolean moves;

    @Option(names = "--distinct", description = "A square counts once, however many rooks reach it.")
    boolean distinct;

    Task task() {
        Matcher sides = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})").matcher(size);
        int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
        if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIDE) {
            throw new Failure(
                    "--size: found '" + size + "', expected WIDTHxHEIGHT such as 12x10, each from 1 to 16,384");
        }
        if (rooks < 0 || rooks > width * height) {
            throw new Failure(
                    "--rooks: found " + rooks + ", expected 0 to " + width * height + ", the number of squares");
        }
        return new Task(width, height, rooks, rules());
    }

    Rules rules() {
        return Rules.PUZZLE.withMoves(moves).withDistinct(distinct);
    }
}
