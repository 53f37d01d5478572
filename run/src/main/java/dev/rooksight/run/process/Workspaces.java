package dev.rooksight.run.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Opens workspaces in one kind of sandbox, and can end them all at once. Several threads may use it. */
public final class Workspaces {
    public interface Work<T> {
        T apply(Workspace workspace) throws IOException;
    }

    public interface Part<T> {
        T apply(Workspaces part) throws IOException;
    }

    private final @Nullable Sandbox sandbox;
    private final Set<Workspace> open = new HashSet<>();
    private final Set<Workspaces> parts = new HashSet<>();
    private boolean cancelled;

    public Workspaces(@Nullable Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    public boolean areSandboxed() {
        return sandbox != null;
    }

    /** Does the work in a new workspace, and removes that. */
    public <T> T use(Work<T> work) throws IOException {
        try (Workspace workspace = new Workspace(sandbox)) {
            synchronized (this) {
                if (cancelled) {
                    throw new CancellationException();
                }
                open.add(workspace);
            }
            try {
                return work.apply(workspace);
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            } finally {
                synchronized (this) {
                    open.remove(workspace);
                }
            }
        }
    }

    /** Does work that has its own kind of sandbox, and can be cancelled alone. None of its processes outlasts it. */
    public <T> T usePart(@Nullable Sandbox kind, Part<T> work) throws IOException {
        Workspaces part = new Workspaces(kind);
        synchronized (this) {
            part.cancelled = cancelled;
            parts.add(part);
        }
        try {
            return work.apply(part);
        } finally {
            part.cancel();
            synchronized (this) {
                parts.remove(part);
            }
        }
    }

    synchronized List<Process> running() {
        return open.stream().flatMap(workspace -> workspace.running().stream()).toList();
    }

    /** Ends all work, present and to come, and its processes. */
    public synchronized void cancel() {
        cancelled = true;
        open.forEach(Workspace::close);
        parts.forEach(Workspaces::cancel);
    }
}
