package dev.rooksight.run.edit;

import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Tokens;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what may be edited: the method, and the functions and variables that it names, and those that they name. */
final class Reach {
    /** A variable that takes more tokens than this is a test's board, and no table of directions. */
    private static final int MAX_DATA_TOKENS = 100;

    private Reach() {}

    /** In the order of the files. The solution's own is the first. */
    static List<Member> of(List<ParsedFile> files, String method) {
        Map<Member, Set<String>> names = new LinkedHashMap<>();
        members(files).forEach(member -> names.put(member, namesOf(member)));
        Predicate<String> isMethod = Pattern.compile(Source.anyCase(method)).asMatchPredicate();
        Set<Member> reached = new HashSet<>();
        Set<String> mentioned = new HashSet<>();
        boolean isNamed = names.values().stream().flatMap(Set::stream).anyMatch(isMethod);
        for (int before = -1; reached.size() > before; ) {
            before = reached.size();
            names.forEach((member, own) -> {
                // A module may export the method with no name.
                boolean isRoot = isNamed
                        ? own.stream().anyMatch(isMethod)
                        : member.tokens().is(member.statement().first(), "export", "module");
                boolean isUsed = !Collections.disjoint(own, mentioned) && !own.contains("main");
                if ((isRoot || isUsed) && reached.add(member)) {
                    member.indexes()
                            .forEach(at -> mentioned.add(member.tokens().get(at).text()));
                    className(member).ifPresent(mentioned::add);
                }
            });
        }
        return names.keySet().stream().filter(reached::contains).toList();
    }

    /** The variables of the solution's file that nothing uses. Another one may have been written in their place. */
    static Stream<Member> unusedVariables(ParsedFile file) {
        Tokens tokens = file.tokens();
        List<String> words = IntStream.range(0, tokens.size())
                .mapToObj(at -> tokens.get(at).text())
                .toList();
        return members(List.of(file))
                .filter(member -> member.statement().isSimple())
                .filter(member -> namesOf(member).stream().anyMatch(name -> Collections.frequency(words, name) == 1));
    }

    private static Stream<Member> members(List<ParsedFile> files) {
        return IntStream.range(0, files.size())
                .boxed()
                .flatMap(index -> files.get(index).members().stream()
                        .map(statement -> new Member(index, files.get(index), statement)));
    }

    private static Optional<String> className(Member member) {
        return Optional.ofNullable(member.statement().parent()).flatMap(member.file()::className);
    }

    /** The names that it defines. A constructor goes by that of its class, and the constants of an enum by its name. */
    private static Set<String> namesOf(Member member) {
        Statement statement = member.statement();
        Tokens tokens = member.tokens();
        int first = statement.first();
        int last = statement.endOfHeader();
        if (statement.is("import", "from", "use", "using", "package", "if", "for", "while", "try", "with")) {
            return Set.of();
        } else if (statement.is("#")) {
            return tokens.is(first + 1, "define") ? Set.of(tokens.get(first + 2).text()) : Set.of();
        } else if (tokens.find(first, last, "enum") >= 0) {
            return Set.of(tokens.get(tokens.find(first, last, "enum") + 1).text());
        } else if (statement.isSimple() && isInPythonEnum(member)) {
            return Set.of(className(member).orElse(""));
        }
        int equals = tokens.find(first, last, "=");
        for (int at = first; at <= (equals < 0 ? last : equals); at = tokens.next(at)) {
            if (tokens.get(at).isName() && tokens.is(at + 1, "(") && !tokens.is(at - 1, "@")) {
                String name = tokens.is(at, "__init__", "constructor")
                        ? className(member).orElse("")
                        : tokens.get(at).text();
                // With no body it is a call, such as a test's, or a declaration ahead of the function.
                return statement.isSimple() ? Set.of() : Set.of(name);
            }
        }
        if (statement.isSimple() && last - first > MAX_DATA_TOKENS) {
            return Set.of();
        }
        Set<String> names = new HashSet<>();
        for (int at = first; at <= last; at++) {
            boolean isTarget = equals < 0 || at < equals || tokens.is(at + 1, "=");
            if (tokens.get(at).isName() && isTarget && tokens.is(at + 1, "=", ",", ";", "[", ":")) {
                names.add(tokens.get(at).text());
            }
        }
        return isTest(member, equals) ? Set.of() : names;
    }

    private static boolean isInPythonEnum(Member member) {
        Statement parent = member.statement().parent();
        return parent != null
                && member.tokens().text(parent.first(), parent.endOfHeader()).endsWith("Enum):");
    }

    /** A variable at the top of a script that is given a call's result, such as {@code count = solve(board)}. */
    private static boolean isTest(Member member, int equals) {
        Statement statement = member.statement();
        boolean calls = equals >= 0
                && member.tokens().is(member.tokens().endOfValue(equals + 1), ")")
                && member.tokens().get(equals + 1).isName();
        return calls && statement.parent() == null && statement.isSimple();
    }
}
