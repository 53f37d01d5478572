package dev.rooksight.check;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Why a process ended before it answered, from its exit code and what it printed last. */
final class LastWords {
    private static final int MAX_LENGTH = 400;
    private static final Pattern NO_PROGRAM = Pattern.compile(
            "(?i)can't open (file|perl script)|cannot find module|could not find or load main class|\\(LoadError\\)|could not open input file");
    private static final Pattern CAUSE = Pattern.compile(
            "(Assertion '__(?:n|pos) <.*)"
                    + "|(?:runtime error: |what\\(\\): +|AddressSanitizer: (?!ABRT))(.*?)(?: on (?:unknown )?address.*)?$"
                    + "|(Assertion .*|terminate called(?!.*\\n +what).*)$",
            Pattern.MULTILINE);

    private LastWords() {}

    /** With no answer before it, this may show that there was nothing to run. */
    static String explain(Program program, int answered, int code, String printed) {
        String last = printed.strip().lines().reduce("", (earlier, later) -> later);
        if (!program.hasDriver()
                && answered == 0
                && (code == 126 || code == 127 || NO_PROGRAM.matcher(printed).find())) {
            throw Abandoned.unrunnable("The command cannot be run: " + errorIn(printed, last));
        }
        String how =
                code > 128 && code < 160 ? "it was ended by signal " + (code - 128) : "it exited with code " + code;
        if (program.language() == Language.CPP) {
            return sanitizer(printed).orElse(how + " before it answered");
        }
        if (printed.contains("heap out of memory")) {
            return "it ran out of memory";
        }
        return how + " before it answered"
                + (program.hasDriver() || last.isEmpty() ? "" : ": " + errorIn(printed, last));
    }

    /** Programs end their last words in many ways, so the first line that sounds like an error is preferred. */
    private static String errorIn(String printed, String last) {
        String found = printed.lines()
                .filter(text -> text.matches("(?i)\\S.*(error|exception|panic|fault|out of).*"))
                .findFirst()
                .orElse(last);
        return found.substring(0, Math.min(found.length(), MAX_LENGTH));
    }

    /** The line and the cause, where the checks built into a C++ solution have told them. */
    private static Optional<String> sanitizer(String printed) {
        Matcher cause = CAUSE.matcher(printed);
        if (!cause.find()) {
            return Optional.empty();
        }
        String words = cause.group(2) != null ? cause.group(2) : cause.group();
        return Optional.of(CppBuild.line(printed) + (cause.group(1) != null ? "index out of bounds" : words));
    }
}
