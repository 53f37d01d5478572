package dev.rooksight.run.process;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.source.FileNames;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder and the processes started in it. Closing it, or Ctrl-C, leaves nothing of either, and a thread that
 * still uses it gets a {@link CancellationException}.
 */
public final class Workspace implements AutoCloseable {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    static final String FULL = "No space left on device";

    /** Every process inherits this variable, which gives away one that has left its parent. */
    private static final String MARK = "ROOK_WORKSPACE";

    private static final long LITTLE_ROOM = 32 << 20;

    private final Thread hook = new Thread(this::clear);
    private final List<Process> processes = new ArrayList<>();
    private final AtomicInteger files = new AtomicInteger();
    private final Path root;
    private final @Nullable Sandbox sandbox;
    private final Set<Path> programs = new CopyOnWriteArraySet<>();
    private final Set<Path> readable = new CopyOnWriteArraySet<>();
    private final Set<Path> given = ConcurrentHashMap.newKeySet();
    private final Map<Path, Path> copies = new ConcurrentHashMap<>();
    private final Map<String, String> variables = new ConcurrentHashMap<>();
    private final Set<String> removedVariables = ConcurrentHashMap.newKeySet();
    private volatile Path workingFolder;
    private boolean cleared;

    /** @param sandbox what its processes run in, if anything */
    public Workspace(@Nullable Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
        synchronized (this) {
            try {
                Runtime.getRuntime().addShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                awaitHalt();
            }
            root = TemporaryFolders.create();
            Files.createDirectory(home());
        }
        readable.add(root);
        workingFolder = home();
    }

    /** Where a process may write. The checker's own files are beside it, out of harm's way. */
    public Path home() {
        return root.resolve("home");
    }

    public boolean isSandboxed() {
        return sandbox != null;
    }

    /** Lets sandboxed processes run this program, wherever it is installed. */
    public void allowProgram(Path program) {
        programs.add(program.toAbsolutePath().normalize());
    }

    /** Lets sandboxed processes read this file or folder. */
    public void allowReading(Path path) {
        readable.add(path.toAbsolutePath().normalize());
    }

    /** Gives all its processes this variable, even in a sandbox. */
    public void setVariable(String name, String value) {
        variables.put(name, value);
    }

    /** Keeps these variables of the user's from all its processes. */
    public void removeVariables(List<String> names) {
        removedVariables.addAll(names);
    }

    /**
     * Lets a solution run among copies of its own files. In a sandbox each process gets new ones, in the place of the
     * originals. Returns the files where a sandbox has them.
     */
    public OwnFiles give(OwnFiles own) throws IOException {
        OwnFiles seen = FileNames.canSpell(own.root()) ? own : own.copyTo(file("renamed"), this);
        OwnFiles copy = seen.copyTo(sandbox == null ? home() : file("own" + files.incrementAndGet()), this);
        workingFolder = sandbox == null ? copy.folder() : seen.folder();
        given.addAll(seen.files());
        copies.put(copy.root(), seen.root());
        return seen;
    }

    /** Where a solution runs. */
    public Path workingFolder() {
        return workingFolder;
    }

    /** Whether its processes may read this file of the user's. */
    public boolean canRead(Path path) {
        Path file = path.toAbsolutePath().normalize();
        return sandbox == null || given.contains(file) || readable.stream().anyMatch(file::startsWith);
    }

    /** Where the file of that name is, or will be. */
    public Path file(String name) {
        return root.resolve(name);
    }

    /** Makes a file of that name, and any folder in it. */
    public Path write(String name, byte[] content) throws IOException {
        return write(file(name), content);
    }

    /** The same, by a path within the workspace. */
    public Path write(Path file, byte[] content) throws IOException {
        synchronized (this) {
            if (!cleared) {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                return Files.write(file, content);
            }
        }
        throw new CancellationException();
    }

    /** A file that has gone, or may not be read, is left out: the solution could not read it either. */
    synchronized void copy(Path file, Path copy) throws IOException {
        if (cleared) {
            throw new CancellationException();
        }
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        try {
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            copy.toFile().setWritable(true);
        } catch (NoSuchFileException | AccessDeniedException unreadable) {
            Files.deleteIfExists(copy);
        }
    }

    /** An empty one. */
    public Path newFile(String prefix) throws IOException {
        return write(prefix + files.incrementAndGet(), new byte[0]);
    }

    /** A program that fails on a full disk is not at fault. By now it may have removed what it wrote. */
    public void requireRoom(boolean suspected) throws IOException {
        if (suspected && Files.getFileStore(root).getUsableSpace() < LITTLE_ROOM) {
            throw new IOException(FULL);
        }
        Files.delete(write("room" + files.incrementAndGet(), new byte[1 << 14]));
    }

    /** What a tool printed, and how it ended. */
    public record Result(int code, String printed) {}

    /** Runs a tool, such as a compiler, with its messages in English. None if it takes too much time or memory. */
    public Optional<Result> run(List<String> command, Duration limit) throws IOException {
        return run(command, Map.of(), limit);
    }

    public Optional<Result> run(List<String> command, Map<String, String> settings, Duration limit) throws IOException {
        Path log = newFile("log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("LC_ALL", "C");
        builder.environment().putAll(settings);
        Process process = start(builder, root);
        for (long began = System.nanoTime(); !waitFor(process, 100); ) {
            if (System.nanoTime() - began > limit.toNanos()
                    || Usage.of(process).kilobytes() > Limits.BUILD_MEMORY_MB * 1024L) {
                kill(process);
                return Optional.empty();
            }
        }
        String printed = head(log, 1 << 20);
        if (process.exitValue() != 0) {
            // It may have had no room to say why.
            requireRoom(printed.contains(FULL) || !printed.endsWith("\n"));
        }
        return Optional.of(new Result(process.exitValue(), printed));
    }

    static String head(Path file, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(bytes), StandardCharsets.UTF_8);
        }
    }

    /**
     * Unless the builder says otherwise, it runs in {@link #home} and its standard input is empty.
     *
     * @param writable all that a sandbox lets it write, but for its home. A solution gets only its file of answers: in
     *     a folder it could leave links for the checker to follow
     */
    Process start(ProcessBuilder builder, Path writable) throws IOException {
        Process process = startOpen(builder, writable);
        process.getOutputStream().close();
        return process;
    }

    /** Starts a tool that is talked to through its standard input and output. */
    public Process serve(List<String> command) throws IOException {
        return startOpen(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD), root);
    }

    /** A new workspace, in the same kind of sandbox. */
    public Workspace another() throws IOException {
        return new Workspace(sandbox);
    }

    private Process startOpen(ProcessBuilder builder, Path writable) throws IOException {
        builder.directory(Objects.requireNonNullElse(builder.directory(), home().toFile()));
        builder.environment().put(MARK, root.toString());
        builder.environment().put("TMPDIR", home().toString());
        if (sandbox != null) {
            Mounts mounts = sandbox.mounts(programs);
            readable.forEach(mounts::addReadable);
            mounts.addWritable(writable);
            sandbox.wrap(builder, mounts, copies, home());
        }
        builder.environment().keySet().removeAll(removedVariables);
        builder.environment().putAll(variables);
        synchronized (this) {
            if (!cleared) {
                Process process = launch(builder);
                processes.removeIf(earlier -> !earlier.isAlive());
                processes.add(process);
                return process;
            }
        }
        throw new CancellationException();
    }

    private static Process launch(ProcessBuilder builder) {
        try {
            return builder.start();
        } catch (IOException e) {
            throw CheckAbortedException.unrunnable(e.getMessage() + ".");
        }
    }

    synchronized List<Process> running() {
        return processes.stream().filter(Process::isAlive).toList();
    }

    static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            waitFor(process, 5000);
        }
    }

    /** Whether the process has ended. */
    static boolean waitFor(Process process, long millis) {
        try {
            return process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            awaitHalt();
        }
    }

    /** After Ctrl-C no verdict may be given: the solution was killed, and is not at fault. */
    private static void awaitHalt() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void clear() {
        if (!cleared && root != null) {
            cleared = true;
            processes.forEach(Workspace::kill);
            for (int round = 0; round < 20 && !processes.isEmpty(); round++) {
                List<ProcessHandle> strays =
                        ProcessHandle.allProcesses().filter(this::isMarked).toList();
                if (strays.isEmpty()) {
                    break;
                }
                strays.forEach(ProcessHandle::destroyForcibly);
            }
            TemporaryFolders.delete(root);
        }
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), StandardCharsets.ISO_8859_1)
                    .contains(MARK + "=" + root + "\0");
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}
