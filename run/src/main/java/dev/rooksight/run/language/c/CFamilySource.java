package dev.rooksight.run.language.c;

import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What can be told of a C or C++ file from its braces. */
record CFamilySource(Code code) {
    private static final Pattern MAIN = Pattern.compile("[^{]*\\bmain\\s*\\(");
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \t]*#[ \t]*include[ \t]*([\"<][^\">\n]+[./][^\">\n]*[\">])");
    private static final Pattern END = Pattern.compile("[;}]");
    private static final Pattern NOT_DIRECTIVE = Pattern.compile("(?m)^(?![ \t]*#).+");
    private static final String SCOPE = "\\b(class|struct|namespace)\\s+([^\\s{};:()<>]*(?:::\\w+)*)[^{};()]*\\{";

    /** The ways to call the method, such as {@code puzzle::Solution().count}. The exact name and Solution come first. */
    List<String> calls(String method) {
        List<String> calls = code.findNested(
                        Pattern.compile("(?<![\\w.:]|->)(" + Source.anyCase(method) + ")\\s*\\("), SCOPE)
                .map(found -> qualifier(found.blocks()) + found.match().group(1))
                .collect(Collectors.toCollection(ArrayList::new));
        Matcher outside = WorkLimit.matcher(
                Pattern.compile("\\b((?:\\w+::)*\\w+)::(" + Source.anyCase(method) + ")\\s*\\([^()]*\\)[\\w\\s]*\\{"),
                code.bare());
        // Its class is declared in a header.
        if (calls.isEmpty() && outside.find()) {
            calls.add(outside.group(1) + "()." + outside.group(2));
        }
        return calls.stream()
                .distinct()
                .sorted(Comparator.<String, Boolean>comparing(call -> !call.endsWith(method))
                        .thenComparing(call -> !call.matches("(.*::)?Solution\\(\\)\\.[^.]*")))
                .toList();
    }

    private static String qualifier(List<MatchResult> blocks) {
        return blocks.stream()
                .filter(block -> block.group(1) != null && !block.group(2).isEmpty())
                .map(block -> block.group(2) + (block.group(1).equals("namespace") ? "::" : "()."))
                .collect(Collectors.joining())
                .replaceAll("\\(\\)\\.(?=.)", "::");
    }

    /** Whether it includes a header that is not standard, and so may be absent. */
    boolean hasOptionalHeader() {
        return WorkLimit.matcher(INCLUDE, code.text())
                .results()
                .anyMatch(each -> !each.group().contains("bits/"));
    }

    /** An absent header is rarely needed, so each is included only if it is there. {@code #line} keeps the numbers. */
    Code withOptionalHeaders() {
        String optional = "#if __has_include($1)\n#include $1\n#endif\n#line ";
        return new Code(
                WorkLimit.matcher(INCLUDE, code.text()).replaceAll(each -> optional + code.lineAt(each.start()) + "\n")
                        + "\n");
    }

    CFamilySource withoutMain() {
        return without((start, end) ->
                WorkLimit.matcher(MAIN, code.bare()).region(start, end).lookingAt());
    }

    /** Without the declarations that hold any of these lines. If the solution needs one, it still fails. */
    CFamilySource withoutLines(List<Integer> lines) {
        return without((start, end) -> lines.stream().anyMatch(line -> code.spans(start, end, line)));
    }

    /** Asks about each declaration at the top level, by its offsets. The preprocessor's lines stay. */
    private CFamilySource without(BiPredicate<Integer, Integer> unwanted) {
        List<MatchResult> lines = new ArrayList<>();
        int from = 0;
        List<Integer> ends = code.findNested(END, SCOPE)
                .filter(found -> found.blocks().size() == (found.match().group().equals("}") ? 1 : 0))
                .map(found -> found.match().end())
                .toList();
        for (int end : ends) {
            int start = end - code.bare().substring(from, end).stripLeading().length();
            if (unwanted.test(start, end)) {
                NOT_DIRECTIVE.matcher(code.text()).region(start, end).results().forEach(lines::add);
            }
            from = end;
        }
        return new CFamilySource(code.without(lines.stream()));
    }
}
