package dev.rooksight.cli.rook;

import dev.rooksight.Rules;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "count",
        description = "Print one number a board: its captures, or its moves.",
        footer = {
            "  rook count --board 8/3p4/3R3p/8/8/3p4/8/8",
            "  rook count --moves --distinct --keep-going positions.fen"
        })
public final class CountCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final byte[][] lines = new byte[256][];

    @Mixin
    public BoardOptions options = new BoardOptions();

    public CountCommand(Terminal terminal) {
        this.terminal = terminal;
        Arrays.setAll(lines, CountCommand::line);
    }

    @Override
    public Integer call() {
        Rules rules = options.rules();
        try (Output out = Output.open(options.output.file, options.inputPaths(), terminal)) {
            return new Reading(
                            options,
                            terminal,
                            out,
                            board -> print(rules.count(board), out),
                            message -> out.print("error\n"))
                    .run();
        }
    }

    /** There may be millions of answers, and few different ones. */
    private void print(int count, Output out) {
        byte[] line = count < lines.length ? lines[count] : line(count);
        out.write(line, 0, line.length);
    }

    private static byte[] line(int count) {
        return String.valueOf(count).concat("\n").getBytes(StandardCharsets.UTF_8);
    }
}
