package dev.rooksight.cli.rook;

import dev.rooksight.Board;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Json;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.draw.Explanation;
import dev.rooksight.web.rook.Page;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "explain",
        description = "Show the board with its rays, and say what each ray meets.",
        footer = {
            "  rook explain --board 8/3p4/3R3p/8/8/3p4/8/8",
            "  rook explain --format json boards.txt",
            "  rook explain board.txt -o board.svg     a picture; several are numbered",
            "  rook explain board.txt -o board.html    a page to step through",
            "  rook explain board.txt -o quiz.html --hide-answer"
        })
public final class ExplainCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        SVG,
        HTML
    }

    private final Terminal terminal;
    private long explained;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, svg or html. By default the extension of -o, or else text.")
    @Nullable
    Format format;

    @Option(
            names = "--hide-answer",
            description = "For svg and html: the question alone. The page takes a guess, then shows the walk.")
    boolean hidesAnswer;

    @Mixin
    public BoardOptions options = new BoardOptions();

    public ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Format chosen = format == null ? formatOfOutput() : format;
        if (hidesAnswer && chosen != Format.SVG && chosen != Format.HTML) {
            throw new Failure("--hide-answer needs a picture or a page: add -o board.svg or -o board.html");
        }
        return switch (chosen) {
            case TEXT -> stream(this::text, out -> message -> out.print(heading() + "error\n"));
            case JSON ->
                stream(
                        out -> board -> BoardJson.explanation(out, board, options.rules()),
                        out -> message -> Json.error(out, message));
            case SVG -> new Pictures(options, terminal, this::svg).run();
            case HTML -> new Pictures(options, terminal, this::page).run();
        };
    }

    private Format formatOfOutput() {
        String extension = options.output.extension();
        return switch (extension) {
            case "json", "jsonl", "ndjson" -> Format.JSON;
            case "svg" -> Format.SVG;
            case "html", "htm" -> Format.HTML;
            case "", "txt", "text", "md", "log", "out" -> Format.TEXT;
            default ->
                throw new Failure("cannot tell the format from '." + extension
                        + "': expected .txt, .json, .svg or .html, or else --format");
        };
    }

    private int stream(Function<Output, Consumer<Board>> onBoard, Function<Output, Consumer<String>> onBadBoard) {
        try (Output out = Output.open(options.output.file, options.inputPaths(), terminal)) {
            return new Reading(options, terminal, out, onBoard.apply(out), onBadBoard.apply(out)).run();
        }
    }

    private Consumer<Board> text(Output out) {
        boolean colour = out.hasColour();
        return board -> {
            out.print(heading());
            Explanation.of(board, options.rules()).writeText(out, colour);
        };
    }

    private String heading() {
        return explained++ == 0 ? "" : "\n=== Board " + explained + " ===\n\n";
    }

    private String page(Board board) {
        String name = options.files.size() == 1 ? options.files.get(0) : "-";
        // The page may be passed on, so it does not tell which folder the file was in.
        return Page.of(
                board, options.rules(), name.equals("-") ? "" : name.substring(name.lastIndexOf('/') + 1), hidesAnswer);
    }

    private String svg(Board board) {
        Explanation explanation = Explanation.of(board, options.rules());
        return hidesAnswer ? explanation.questionSvg() : explanation.svg();
    }
}
