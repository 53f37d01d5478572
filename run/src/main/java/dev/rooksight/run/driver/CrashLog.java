package dev.rooksight.run.driver;

import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a process printed as it died. A pattern for a line has the number as its group. */
public final class CrashLog {
    private CrashLog() {}

    /** The cause, with the first of the solution's lines that follows it. */
    public static Optional<Diagnostic> find(Pattern cause, Pattern line, String log) {
        Matcher found = cause.matcher(log);
        return found.find()
                ? Optional.of(new Diagnostic(firstLine(line, log.substring(found.end())), found.group()))
                : Optional.empty();
    }

    public static @Nullable Location firstLine(Pattern line, String log) {
        Matcher found = line.matcher(log);
        int number = found.find() ? Integer.parseInt(found.group(1)) : 0;
        return number == 0 ? null : Location.of(number);
    }
}
