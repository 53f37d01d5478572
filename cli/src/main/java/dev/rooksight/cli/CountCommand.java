package dev.rooksight.cli;

import dev.rooksight.Rules;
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
final class CountCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    BoardOptions options = new BoardOptions();

    CountCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Rules rules = options.rules();
        try (Output out = Output.open(options.output.file, options.inputPaths(), terminal)) {
            return new Reading(
                            options,
                            terminal,
                            out,
                            board -> out.printLine(rules.count(board)),
                            message -> out.print("error\n"))
                    .run();
        }
    }
}
