package dev.rooksight.run.language;

import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

final class JavaScript implements Language {
    @Override
    public String name() {
        return "JavaScript";
    }

    @Override
    public List<String> extensions() {
        return List.of(".js", ".mjs", ".cjs");
    }

    @Override
    public Literal literal() {
        return new Literal("const board = [", '"', "];");
    }

    /** No file here ends in .js, whose meaning a package.json in any folder above could change. */
    @Override
    public Program build(Source source, String method, Workspace workspace) throws IOException {
        String node = Tools.find(this, List.of("node", "nodejs"));
        Path driver = Tools.unpack(workspace, "driver.cjs", "loader.cjs", "hooks.mjs", "tracer.cjs");
        workspace.write("lodash.cjs", Tools.resource("/META-INF/resources/webjars/lodash/4.17.21/lodash.min.js"));
        Path text = workspace.write("solution.txt", source.text().getBytes(StandardCharsets.UTF_8));
        String file = source.file().toAbsolutePath().toString();
        return new Program(
                List.of(
                        node,
                        "--max-old-space-size=512",
                        "--no-warnings",
                        driver.toString(),
                        text.toString(),
                        file,
                        method),
                List.of(),
                "");
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("of undefined") || crash.contains("undefined is not iterable");
    }

    @Override
    public String crashReason(String printed) {
        return printed.contains("heap out of memory") ? "it ran out of memory" : "";
    }
}
