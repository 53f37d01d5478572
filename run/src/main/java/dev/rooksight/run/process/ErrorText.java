package dev.rooksight.run.process;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the reason among all that a failing program printed, whatever its language. */
public final class ErrorText {
    private static final int MAX_LENGTH = 400;
    private static final Pattern ERROR = Pattern.compile("(?i)(?=\\S).*(error|exception|panic|fault|terminate|out of)");
    private static final Pattern STACK = Pattern.compile("^\\s*$|^\\s+(at|from|File) |^(note:|stack )");

    private ErrorText() {}

    /** From the first line that sounds like an error to where its stack begins; or else the last few lines. */
    public static String of(String printed) {
        List<String> lines = printed.strip().lines().toList();
        List<String> reason = lines.stream()
                .dropWhile(line -> !ERROR.matcher(line).lookingAt())
                .takeWhile(line -> !STACK.matcher(line).find())
                .toList();
        String text = (reason.isEmpty() ? lines.subList(Math.max(0, lines.size() - 3), lines.size()) : reason)
                .stream().map(String::strip).collect(Collectors.joining(" "));
        return text.substring(0, Math.min(text.length(), MAX_LENGTH));
    }
}
