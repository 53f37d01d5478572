package dev.rooksight.run.facts;

import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A solution's files, each parsed when it is first needed. */
final class ParsedCode {
    private final SourceCode code;
    private final Syntax syntax;
    private final Map<String, ParsedFile> files = new HashMap<>();
    private final Map<Location, Span> lines = new HashMap<>();

    ParsedCode(SourceCode code, Syntax syntax) {
        this.code = code;
        this.syntax = syntax;
    }

    /** By the name that a {@link Location} gives it. */
    ParsedFile file(String name) {
        return files.computeIfAbsent(
                name, unused -> new ParsedFile(new Source(Path.of(""), String.join("\n", code.lines(name))), syntax));
    }

    Span line(Location at) {
        return lines.computeIfAbsent(at, unused -> file(at.file()).line(at.line()));
    }

    /** The innermost one that is under way where the line starts. */
    Optional<Statement> statement(Location at) {
        return line(at).tokens().findFirst().map(Span::statement);
    }

    /** Whether any of the line is in the statement. */
    boolean isIn(Location at, Statement statement) {
        return line(at).tokens().anyMatch(statement.span()::contains);
    }
}
