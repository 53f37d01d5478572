package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Edited versions of a solution, to be built into one program for a {@link CandidateRunner}. Many will not compile, and
 * are left out. Version 0 is known to compile alone.
 *
 * @param versions each is the solution's file, and then its helpers
 * @param maxSteps how many times a version's loops may turn on one input before it is stopped
 */
public record Candidates(List<List<Source>> versions, Signature signature, int maxSteps) {
    public String method() {
        return signature.method();
    }

    /** Writes a version's files: the solution to this path, and its helpers around that as they are around the original. */
    public static void write(List<Source> files, Workspace workspace, Path solution, UnaryOperator<String> change)
            throws IOException {
        for (Source file : files) {
            Path copy = file.equals(files.get(0))
                    ? solution
                    : solution.resolveSibling(files.get(0).folder().relativize(file.file()));
            workspace.write(copy, change.apply(file.text()).getBytes(StandardCharsets.UTF_8));
        }
    }
}
