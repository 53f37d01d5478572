package dev.rooksight.cli.rook;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.mistakes.TrickyBoards;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.OutputOption;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.draw.Explanation;
import dev.rooksight.text.Notation;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Print seeded test boards.",
        footer = {
            "  rook generate --count 100 --seed 7 --format jsonl",
            "  rook generate --tricky",
            "  rook generate --size 12x10 --rooks 5 --format grid"
        })
public final class GenerateCommand implements Callable<Integer> {
    enum Format {
        ARRAY,
        GRID,
        FEN,
        JSONL
    }

    private final Terminal terminal;

    @Option(names = "--count", paramLabel = "N", description = "How many boards; 10 by default.")
    @Nullable
    Long count;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same boards; 1 by default.")
    long seed = 1;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "array, grid, fen, or jsonl, which adds the answers. By default the extension of -o, or else array.")
    @Nullable
    Format format;

    @Option(names = "--tricky", description = "At most 20 boards that between them expose every known mistake.")
    boolean tricky;

    @Mixin
    TaskOptions options = new TaskOptions();

    @Mixin
    OutputOption output = new OutputOption();

    public GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Variant variant = options.variant();
        long wanted = count == null ? 10 : count;
        refuseMisuse(variant.typical(), wanted);
        try (Output out = Output.open(output.file, List.of(), terminal)) {
            List<Board> picked = tricky ? TrickyBoards.of(variant, seed, needsTwoRows()) : List.of();
            long total = tricky ? picked.size() : wanted;
            if (count != null && count < total) {
                throw new Failure("--tricky needs " + total + " boards, which is more than --count allows");
            }
            for (long number = 0; number < total; number++) {
                out.print(format() == Format.GRID && number > 0 ? "\n" : "");
                print(
                        out,
                        tricky ? picked.get((int) number) : variant.board(seed, number, needsTwoRows()),
                        variant.task());
                long done = number;
                terminal.progress(() -> done + " of " + total + " boards");
            }
            out.commit();
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory("a board of " + options.size);
        } finally {
            terminal.clearProgress();
        }
        return ExitCode.OK;
    }

    private void refuseMisuse(Task task, long wanted) {
        if (wanted < 0) {
            throw new Failure("--count: found " + wanted + ", expected 0 or more");
        }

        if (tricky && Math.max(task.width(), task.height()) > Explanation.MAX_PICTURE_SIDE) {
            throw new Failure("--tricky makes boards of up to " + Explanation.MAX_PICTURE_SIDE + " squares a side");
        }
        if (task.height() == 1 && needsTwoRows()) {
            throw new Failure("a grid or a FEN needs two rows; use --format array or jsonl");
        }
    }

    private boolean needsTwoRows() {
        return format() == Format.GRID || format() == Format.FEN;
    }

    private Format format() {
        return format != null
                ? format
                : switch (output.extension()) {
                    case "jsonl" -> Format.JSONL;
                    case "fen" -> Format.FEN;
                    default -> Format.ARRAY;
                };
    }

    private void print(Output out, Board board, Task task) {
        switch (format()) {
            case ARRAY -> out.print(Notation.ARRAY.write(board) + "\n");
            case GRID -> out.print(Notation.GRID.write(board) + "\n");
            case FEN -> out.print(Notation.FEN.write(board) + "\n");
            case JSONL -> BoardJson.testCase(out, board, task.rules().count(board));
        }
    }
}
