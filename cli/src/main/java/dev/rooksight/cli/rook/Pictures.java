package dev.rooksight.cli.rook;

import dev.rooksight.Board;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.draw.Explanation;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a document a board. One board gets the name that was asked for, and several get numbers, so
 * the first is held back until it is known to have company or not.
 */
final class Pictures {
    private final BoardOptions options;
    private final Terminal terminal;
    private final Function<Board, String> drawing;
    private @Nullable String first;
    private long count;
    private boolean refused;

    Pictures(BoardOptions options, Terminal terminal, Function<Board, String> drawing) {
        this.options = options;
        this.terminal = terminal;
        this.drawing = drawing;
    }

    /** Returns the exit code. */
    int run() {
        Output none = Output.open(null, options.inputPaths(), terminal);
        int code = new Reading(options, terminal, none, this::draw, message -> add(null)).run();
        if (first != null) {
            write(options.output.file, first);
        }
        if (count > 1) {
            terminal.say("rook: " + count + " boards, numbered " + numbered(1) + " to " + numbered(count));
        }
        return refused ? ExitCode.BAD : code;
    }

    private void draw(Board board) {
        if (Explanation.of(board, options.rules()).isDrawable()) {
            add(drawing.apply(board));
            return;
        }
        String reason = "board " + (count + 1) + " is " + board.width() + " x " + board.height()
                + ", and pictures draw up to " + Explanation.MAX_PICTURE_SIDE
                + " squares a side. Use --format text or --format json";
        add(null);
        if (!options.keepGoing) {
            throw new Failure(reason);
        }
        terminal.error(reason);
        refused = true;
    }

    /** A bad board has no document, and keeps its number. */
    private void add(@Nullable String document) {
        if (++count == 1) {
            first = document;
            return;
        }
        boolean standard = Output.isStandard(options.output.file);
        if (first != null) {
            write(standard ? null : numbered(1), first);
            first = null;
        }
        if (standard) {
            throw new Failure("the input has more boards, and standard output holds one picture. "
                    + "Use -o FILE to get a numbered file for each");
        }
        if (document != null) {
            write(numbered(count), document);
        }
    }

    private String numbered(long number) {
        String name = String.valueOf(options.output.file);
        int dot = options.output.extension().isEmpty() ? name.length() : name.lastIndexOf('.');
        return name.substring(0, dot) + "-" + number + name.substring(dot);
    }

    private void write(@Nullable String name, String document) {
        try (Output out = Output.open(name, options.inputPaths(), terminal)) {
            out.print(document);
            out.commit();
        }
    }
}
