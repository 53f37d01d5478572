package dev.rooksight.run.driver;

import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a process printed as it died. A pattern for a line has two groups: a helper's name, if it is one, and the number. */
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
        int number = found.find() ? Integer.parseInt(found.group(2)) : 0;
        return number == 0 ? null : new Location(Objects.requireNonNullElse(found.group(1), ""), number);
    }
}
