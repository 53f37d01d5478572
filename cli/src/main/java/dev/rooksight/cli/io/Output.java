package dev.rooksight.cli.io;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where results go: standard output, or a file that is written whole or not at all. A file is drafted,
 * and put in its place by {@link #commit}. A failed write throws {@link Failure}.
 */
public final class Output extends OutputStream implements Appendable {
    /** Whoever was reading the results has stopped, as {@code head} does. That is no error. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Draft(Path path, Path target) {}

    private final String name;
    private final OutputStream stream;
    private final Terminal terminal;
    private final @Nullable Draft draft;
    private final OutputStream buffer;
    private boolean used;

    private Output(String name, OutputStream stream, Terminal terminal, @Nullable Draft draft) {
        this.name = name;
        this.stream = stream;
        this.terminal = terminal;
        this.draft = draft;
        OutputStream watched = new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                used = true;
                if (goesToStandard()) {
                    terminal.beforeResults();
                }
                out.write(bytes, from, length);
            }
        };
        buffer = new BufferedOutputStream(watched, 1 << 16);
    }

    public static boolean isStandard(@Nullable String file) {
        return file == null
                || List.of("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1").contains(file);
    }

    /** It refuses to write over any of the inputs. */
    public static Output open(@Nullable String file, List<Path> inputs, Terminal terminal) {
        if (file == null || isStandard(file)) {
            return new Output("to standard output", terminal.out(), terminal, null);
        }
        try {
            Path target = Destination.of(Path.of(file));
            OutputStream stream = Destination.stream(target, terminal);
            if (stream != null) {
                return new Output(file, stream, terminal, null);
            }
            for (Path input : inputs) {
                if (Files.exists(target) && Files.exists(input) && Files.isSameFile(input, target)) {
                    throw new Failure("will not write over " + file + ": it is also the input. Choose another name");
                }
            }
            Path draft = Destination.draft(target);
            return new Output(file, Files.newOutputStream(draft), terminal, new Draft(draft, target));
        } catch (IOException e) {
            throw Failure.cannot("write " + file, e);
        }
    }

    /** For a result that is one text, and always goes to standard output. */
    public static void printWhole(String text, Terminal terminal) {
        Output out = open(null, List.of(), terminal);
        out.print(text);
        out.commit();
    }

    private boolean goesToStandard() {
        return stream.equals(terminal.out());
    }

    /** Whether it is a plain file, which each commit replaces whole. */
    public boolean isFile() {
        return draft != null;
    }

    public boolean hasColour() {
        return goesToStandard() && terminal.colour();
    }

    public void print(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    @Override
    public Output append(@Nullable CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    @Override
    public Output append(@Nullable CharSequence text, int from, int to) {
        return append(String.valueOf(text).substring(from, to));
    }

    @Override
    public Output append(char c) {
        return append(String.valueOf(c));
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        try {
            buffer.write(bytes, from, length);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void flush() {
        try {
            buffer.flush();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private RuntimeException failed(IOException e) {
        used = false;
        return isClosedPipe(e) ? new Closed() : Failure.cannot("write " + name, e);
    }

    /** The system words its errors in the user's language, so where it can be, the stream is asked too. */
    private boolean isClosedPipe(IOException e) {
        try {
            return String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")
                    || (goesToStandard()
                            && Files.readSymbolicLink(Path.of("/proc/self/fd/1"))
                                    .toString()
                                    .startsWith("pipe:"));
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** Keeps what was written. If that is nothing, a file of that name is left as it was. */
    public void commit() {
        flush();
        try {
            if (draft != null && used) {
                stream.close();
                Destination.replace(draft.target(), draft.path());
            }
        } catch (IOException e) {
            throw Failure.cannot("write " + name, e);
        }
    }

    /** Drops a draft that was not committed. */
    @Override
    public void close() {
        try {
            if (draft != null) {
                stream.close();
                Files.deleteIfExists(draft.path());
            }
        } catch (IOException e) {
            throw Failure.cannot("write " + name, e);
        }
    }
}
