package dev.rooksight.run.language;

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
 * @param maxSteps how many times a version's loops may turn on one board before it is stopped
 */
public record Candidates(List<List<Source>> versions, String method, int maxSteps) {
    /** Writes a version's files into a folder, laid out as they are around the solution, whose copy gets this name. */
    public static void write(
            List<Source> files, Workspace workspace, Path folder, String ownName, UnaryOperator<String> change)
            throws IOException {

        for (Source file : files) {
            Path copy = file.equals(files.get(0))
                    ? folder.resolve(ownName)
                    : folder.resolve(files.get(0).folder().relativize(file.file()));
            workspace.write(copy, change.apply(file.text()).getBytes(StandardCharsets.UTF_8));
        }
    }
}
