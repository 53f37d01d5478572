package dev.rooksight.cli.rook;

import dev.rooksight.Board;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Input;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import dev.rooksight.text.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** One pass over the inputs: hands each board on, and reports warnings, errors and progress. */
final class Reading {
    /** How many warnings of one kind are printed before they are only counted. */
    private static final int SHOWN = 5;

    private static final int ERRORS_SHOWN = 100;

    private final BoardOptions options;
    private final Terminal terminal;
    private final Output output;
    private final Consumer<Board> onBoard;
    private final Consumer<String> onBadBoard;
    private final Map<Warning.Kind, Long> warnings = new EnumMap<>(Warning.Kind.class);
    private String reading = "";
    private long boards;
    private long errors;

    /** @param onBadBoard is given the message, with {@code --keep-going} only */
    Reading(
            BoardOptions options,
            Terminal terminal,
            Output output,
            Consumer<Board> onBoard,
            Consumer<String> onBadBoard) {
        this.options = options;
        this.terminal = terminal;
        this.output = output;
        this.onBoard = onBoard;
        this.onBadBoard = onBadBoard;
    }

    /** Returns the exit code. The results before a bad board are kept. */
    int run() {
        try {
            for (String text : options.texts) {
                read("--board", BoardReader.of(text));
            }
            for (String name : options.inputNames()) {
                readFile(name);
            }
        } catch (OutOfMemoryError e) {
            errors++;
            output.flush();
            terminal.error(
                    Failure.outOfMemory(reading + ": board " + (boards + 1)).reason());
        } finally {
            terminal.clearProgress();
        }
        output.commit();
        sumUp();
        return errors == 0 ? ExitCode.OK : ExitCode.BAD;
    }

    private boolean isStopped() {
        return errors > 0 && !options.keepGoing;
    }

    private void readFile(String name) {
        if (isStopped()) {
            return;
        }
        if (name.equals("-")) {
            if (terminal.isTyping()) {
                terminal.say("rook: waiting for a board. Paste or type it, then press Enter and Ctrl-D.");
            }
            read("standard input", terminal.in());
            return;
        }
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            read(name, in);
        } catch (IOException e) {
            boolean board = name.contains("[") || name.matches("([1-9KQRBNPkqrbnp]+/){3}.*");
            refuse(Failure.cannot("read " + name, e).reason() + (board ? ". A board goes after --board" : ""));
        }
    }

    private void read(String name, InputStream stream) {
        Input input = new Input(stream, this::beforeWaiting);
        read(name, BoardReader.of(input).answerWhenIdle(input::isIdle));
    }

    private void beforeWaiting(long bytes) {
        output.flush();
        if (bytes > 1 << 20) {
            terminal.progress(() -> String.format(Locale.ROOT, "%,d boards, %,d MB read", boards, bytes >> 20));
        }
    }

    private void read(String name, BoardReader reader) {
        reading = name;
        reader.named(name).strict(options.strict).expecting(options.side).onWarning(this::warn);
        try {
            while (!isStopped() && readBoard(reader)) {
                boards++;
            }
        } catch (UncheckedIOException e) {
            refuse(Failure.cannot("read " + name, Objects.requireNonNull(e.getCause()))
                    .reason());
        }
    }

    private boolean readBoard(BoardReader reader) {
        try {
            Optional<Board> board = reader.next();
            board.ifPresent(onBoard);
            return board.isPresent();
        } catch (BoardFormatException e) {
            refuse(String.valueOf(e.getMessage()));
            return true;
        }
    }

    private void refuse(String message) {
        if (errors++ < ERRORS_SHOWN) {
            output.flush();
            terminal.error(message);
        }
        if (options.keepGoing) {
            onBadBoard.accept(message);
        }
    }

    private void warn(Warning warning) {
        if (warnings.merge(warning.kind(), 1L, Long::sum) <= SHOWN) {
            output.flush();
            terminal.warning(warning.message());
        }
    }

    private void sumUp() {
        warnings.forEach((kind, count) -> {
            if (count > SHOWN) {
                String about = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
                terminal.warning(count - SHOWN + " more warnings of this kind (" + about + "), " + count + " in all");
            }
        });
        if (errors > ERRORS_SHOWN) {
            terminal.error(errors - ERRORS_SHOWN + " more bad boards, " + errors + " in all");
        }
    }
}
