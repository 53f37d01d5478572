package dev.rooksight.run.process;

import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A solution, its helpers and its data. It works on copies of these, and in a sandbox it sees no other file of the user's.
 *
 * @param root a folder that holds them all
 * @param files the solution first
 */
public record OwnFiles(Path root, List<Path> files) {
    public Path solution() {
        return files.get(0);
    }

    public Path folder() {
        return Objects.requireNonNull(solution().getParent());
    }

    /** The same, with a root from which a process can be told the way to the solution's folder. */
    public OwnFiles reachable() {
        return FileNames.canSpell(root.relativize(folder()))
                ? this
                : new OwnFiles(
                        folder(),
                        files.stream().filter(file -> file.startsWith(folder())).toList());
    }

    /** The solution itself stays. */
    public OwnFiles without(Set<Path> withheld) {
        return new OwnFiles(
                root,
                files.stream()
                        .filter(file -> file.equals(solution()) || !withheld.contains(file))
                        .toList());
    }

    /** Copies them into another root, within the workspace. */
    public OwnFiles copyTo(Path other, Workspace workspace) throws IOException {
        List<Path> copies = new ArrayList<>();
        for (Path file : files) {
            copies.add(other.resolve(root.relativize(file)));
            workspace.copy(file, copies.get(copies.size() - 1));
        }
        return new OwnFiles(other, copies);
    }
}
