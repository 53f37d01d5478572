package dev.rooksight.cli.io;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.text.PlainText;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** The three standard streams, and who is at the other end. All that is not a result is said here. */
public final class Terminal {
    private static final long PROGRESS_DELAY = 500_000_000;
    private static final long PROGRESS_INTERVAL = 100_000_000;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final IntPredicate isTerminal;
    private final Map<String, String> environment;
    private final boolean showsProgress;
    private long nextProgress = System.nanoTime() + PROGRESS_DELAY;
    private int progressWidth;

    /** {@code isTerminal} is asked about the streams by their numbers, 0 to 2. */
    public Terminal(
            InputStream in,
            OutputStream out,
            OutputStream err,
            IntPredicate isTerminal,
            Map<String, String> environment) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.isTerminal = isTerminal;
        this.environment = environment;
        showsProgress = isTerminal.test(2);
    }

    /** Bypasses {@code System.out}, which hides a full disk and follows the locale's charset. */
    public static Terminal system() {
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminal::isTerminal,
                System.getenv());
    }

    /** Java can only ask about input and output together, so Linux is asked directly. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(int stream) {
        try {
            String device =
                    Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream)).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            Console console = System.console();
            try {
                return console != null
                        && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException beforeJava22) {
                return true;
            }
        }
    }

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    OutputStream err() {
        return err;
    }

    public boolean isTyping() {
        return isTerminal.test(0);
    }

    public boolean colour() {
        return canRedraw() && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    public boolean canRedraw() {
        return isTerminal.test(1) && !"dumb".equals(environment.get("TERM"));
    }

    /** A line for a shell that runs this program with those arguments, in the way that the user has just run it. */
    public String command(List<String> arguments) {
        String launcher = environment.get("ROOK_COMMAND");
        String jar = System.getProperty("java.class.path");
        boolean isJar = launcher == null && jar.endsWith(".jar") && !jar.contains(File.pathSeparator);
        List<String> program =
                isJar ? List.of("java", "-jar", jar) : List.of(Objects.requireNonNullElse(launcher, "rook"));
        return PlainText.shellLine(Lists.join(program, arguments));
    }

    public String command(String... arguments) {
        return command(List.of(arguments));
    }

    public void error(String message) {
        say("rook: error: " + message);
    }

    public void warning(String message) {
        say("rook: warning: " + message);
    }

    public synchronized void say(String message) {
        clearProgress();
        err.print(PlainText.printable(message) + "\n");
    }

    /** Rewrites one line in place, if the run has lasted a while and someone is watching. */
    public synchronized void progress(Supplier<String> status) {
        if (showsProgress && System.nanoTime() - nextProgress > 0) {
            String text = "rook: " + status.get();
            err.print("\r" + text + " ".repeat(Math.max(0, progressWidth - text.length())));
            progressWidth = Math.max(progressWidth, text.length());
            nextProgress = System.nanoTime() + PROGRESS_INTERVAL;
        }
    }

    public synchronized void clearProgress() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            progressWidth = 0;
        }
    }

    /** Keeps results from being written over the progress line. */
    void beforeResults() {
        if (showsProgress && isTerminal.test(1)) {
            clearProgress();
        }
    }
}
