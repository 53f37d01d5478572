package dev.rooksight.run.build;

import dev.rooksight.run.source.Code;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Puts a call at the start of each loop's body, so that a version which hangs can be stopped by a count and not by a clock. */
public final class StepCounting {
    private static final Pattern LOOP = Pattern.compile("(?<![\\w.$])(?:(?:for|while)\\s*\\(|do\\s*\\{)");

    private StepCounting() {}

    /** For a language whose loops are written as in C. The call must be a boolean expression. */
    public static String inLoops(Code code, String call) {
        String bare = code.bare();
        TreeMap<Integer, String> calls = new TreeMap<>();
        code.find(LOOP).forEach(loop -> {
            int afterHeader = loop.group().startsWith("do") ? loop.end() - 1 : skip(bare, loop.end(), ')') + 1;
            int body = afterHeader;
            while (body < bare.length() && Character.isWhitespace(bare.charAt(body))) {
                body++;
            }
            boolean endsDo = loop.group().startsWith("while")
                    && bare.startsWith(";", body)
                    && bare.substring(0, loop.start()).stripTrailing().endsWith("}");
            if (bare.startsWith("{", body)) {
                calls.put(body + 1, call + ";");
            } else if (!endsDo && body < bare.length()) {
                calls.put(afterHeader, " if (" + call + ") {} else ");
            }
        });
        return insert(code, calls);
    }

    /** For a language whose bodies all have braces. Each match of the pattern starts a loop or a function. */
    public static String inBodies(Code code, Pattern header, String call) {
        TreeMap<Integer, String> calls = new TreeMap<>();
        code.find(header)
                .map(found -> skip(code.bare(), found.end(), '{'))
                .filter(brace -> brace < code.bare().length())
                .forEach(brace -> calls.put(brace + 1, call + ";"));
        return insert(code, calls);
    }

    /** The offset of the next such character that is in no parentheses or square brackets; or else the text's length. */
    private static int skip(String bare, int from, char wanted) {
        for (int at = from, depth = 0; at < bare.length(); at++) {
            char c = bare.charAt(at);
            if (depth <= 0 && c == wanted) {
                return at;
            }
            depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
        }
        return bare.length();
    }

    private static String insert(Code code, NavigableMap<Integer, String> calls) {
        StringBuilder text = new StringBuilder(code.text());
        calls.descendingMap().forEach(text::insert);
        return text.toString();
    }
}
