package dev.rooksight.cli.rook;

import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Target;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.OutputOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code count} and {@code explain} share. */
final class BoardOptions {
    @Parameters(paramLabel = "FILE", description = "Arrays, grids or FEN. No file, or -, reads standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--board", paramLabel = "TEXT", description = "Read this text in place of a file.")
    List<String> texts = new ArrayList<>();

    @Option(names = "--side", paramLabel = "white|black", description = "Whose rooks; white by default.")
    Side side = Side.WHITE;

    @Option(names = "--target", paramLabel = "pawns|any", description = "What is a capture; pawns by default.")
    Target target = Target.PAWNS;

    @Option(names = "--moves", description = "Count reachable squares, not captures.")
    boolean moves;

    @Option(names = "--distinct", description = "Count a square once, however many rooks reach it.")
    boolean distinct;

    @Option(names = "--strict", description = "Refuse whatever breaks the puzzle's constraints.")
    boolean strict;

    @Option(names = "--keep-going", description = "After a bad board, print an error line and carry on.")
    boolean keepGoing;

    @Mixin
    OutputOption output = new OutputOption();

    Rules rules() {
        return Rules.PUZZLE.withSide(side).withTarget(target).withMoves(moves).withDistinct(distinct);
    }

    /** The names to read, with - for standard input. */
    List<String> inputNames() {
        if (!texts.isEmpty() && !files.isEmpty()) {
            throw new Failure("found both --board and the file '" + files.get(0)
                    + "', expected one of them. If that is part of the board, put the whole board in quotes");
        }
        return files.isEmpty() && texts.isEmpty() ? List.of("-") : files;
    }

    List<Path> inputPaths() {
        List<Path> paths = new ArrayList<>();
        for (String name : inputNames()) {
            paths.add(Path.of(name.equals("-") ? "/dev/stdin" : name));
        }
        return paths;
    }
}
