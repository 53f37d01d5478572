package dev.rooksight.run.edit;

import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what may be edited: the method, and the functions and variables that it names, and those that they name. */
final class Reach {
    /** A variable that takes more tokens than this is a test's input, and no table that the method uses. */
    private static final int MAX_DATA_TOKENS = 101;

    private Reach() {}

    /** In the order of the files. The solution's own is the first. */
    static List<Member> of(List<ParsedFile> files, String method) {
        Map<Member, Set<String>> names = new LinkedHashMap<>();
        members(files).forEach(member -> names.put(member, namesOf(member.statement())));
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
                        : member.span().startsWith("export", "module");
                boolean isUsed = !Collections.disjoint(own, mentioned) && !own.contains("main");
                if ((isRoot || isUsed) && reached.add(member)) {
                    member.span().tokens().map(Span::text).forEach(mentioned::add);
                    className(member.statement()).ifPresent(mentioned::add);
                }
            });
        }
        return names.keySet().stream().filter(reached::contains).toList();
    }

    /** The variables of the solution's file that nothing uses. Another one may have been written in their place. */
    static Stream<Member> unusedVariables(ParsedFile file) {
        List<String> words = file.span().tokens().map(Span::text).toList();
        return members(List.of(file))
                .filter(member -> member.statement().isSimple())
                .filter(member ->
                        namesOf(member.statement()).stream().anyMatch(name -> Collections.frequency(words, name) == 1));
    }

    private static Stream<Member> members(List<ParsedFile> files) {
        return IntStream.range(0, files.size())
                .boxed()
                .flatMap(index -> files.get(index).members().stream().map(statement -> new Member(index, statement)));
    }

    private static Optional<String> className(Statement member) {
        return Optional.ofNullable(member.parent()).flatMap(member.block().file()::className);
    }

    /** The names that it defines. A constructor goes by that of its class, and the constants of an enum by its name. */
    private static Set<String> namesOf(Statement member) {
        Span header = member.header();
        if (member.is("import", "from", "use", "using", "package", "if", "for", "while", "try", "with")) {
            return Set.of();
        } else if (member.is("#")) {
            Span directive = header.firstToken().next();
            return directive.is("define") ? Set.of(directive.next().text()) : Set.of();
        } else if (header.has("enum")) {
            return Set.of(header.find("enum").orElseThrow().next().text());
        } else if (member.isSimple() && isInPythonEnum(member)) {
            return Set.of(className(member).orElse(""));
        }
        Span target = header.find("=").map(header::before).orElse(header);
        Optional<Span> function = functionName(target);
        if (function.isPresent()) {
            // With no body it is a call, such as a test's, or a declaration ahead of the function.
            boolean isConstructor = function.get().is("__init__", "constructor");
            return member.isSimple()
                    ? Set.of()
                    : Set.of(
                            isConstructor
                                    ? className(member).orElse("")
                                    : function.get().text());
        } else if (member.isSimple() && (header.size() > MAX_DATA_TOKENS || isTest(member))) {
            return Set.of();
        }
        return header.tokens()
                .filter(Span::isName)
                .filter(name -> name.precedes("=") || (target.contains(name) && name.precedes(",", ";", "[", ":")))
                .map(Span::text)
                .collect(Collectors.toSet());
    }

    /** The first name before a parenthesis, outside any brackets. An annotation's does not count. */
    private static Optional<Span> functionName(Span code) {
        return code.outerTokens()
                .filter(token -> token.isName() && token.precedes("(") && !token.follows("@"))
                .findFirst();
    }

    private static boolean isInPythonEnum(Statement member) {
        Statement parent = member.parent();
        return parent != null && parent.header().text().endsWith("Enum):");
    }

    /** A variable at the top of a script that is given a call's result, such as {@code count = solve(example)}. */
    private static boolean isTest(Statement variable) {
        return variable.parent() == null
                && variable.span()
                        .find("=")
                        .map(Span::valueAfter)
                        .filter(value -> value.firstToken().isName() && value.endsWith(")"))
                        .isPresent();
    }
}
