package dev.rooksight.run.language;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.process.Limits;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reasons why a file cannot be checked that all languages share. */
public final class Unrunnable {
    static final String DOES_NOT_COMPILE = "It does not compile.\n";

    private static final Pattern LINE = Pattern.compile("(?m)^line (\\d{1,9}): ");

    private Unrunnable() {}

    /** The first of its lines that begins as in {@code line 3: ...} gives the line to blame. */
    public static CheckAbortedException because(String reason) {
        Matcher line = LINE.matcher(reason);
        return new CheckAbortedException(Verdict.UNRUNNABLE, reason, line.find() ? Integer.parseInt(line.group(1)) : 0);
    }

    /** The second argument is what went wrong as the file was loaded, if anything did. */
    public static CheckAbortedException noMethod(String method, String earlier) {
        return because(("It has no method " + method + " that takes the board. If yours has another name, "
                        + "give it with --method.\n" + earlier)
                .strip());
    }

    static CheckAbortedException doesNotCompile(String errors) {
        return because(DOES_NOT_COMPILE + errors);
    }

    static CheckAbortedException buildPastLimit() {
        return because("It did not compile in " + Limits.BUILD.toSeconds() + " seconds and " + Limits.BUILD_MEMORY_MB
                + " MB of memory.");
    }

    static CheckAbortedException notInstalled(Language language, String program) {
        return because("Checking " + language.name() + " needs " + program
                + ", which was not found. Put it on PATH, or install it with " + language.installation() + ".");
    }
}
