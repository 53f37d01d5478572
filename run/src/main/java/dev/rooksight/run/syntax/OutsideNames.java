package dev.rooksight.run.syntax;

import dev.rooksight.run.source.FileNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a name by which a solution might reach files, processes or the network. That is any name which it does not declare
 * itself, and which is not on its language's list of harmless ones. It guards against accidents, and is no sandbox.
 */
public final class OutsideNames {
    /** A name, and the index of the file that has it. */
    public record Use(int file, int line, String name) {}

    /** Python's f-strings and JavaScript's templates, which have code between their braces. */
    private static final Pattern TEMPLATE = Pattern.compile("(?i)r?fr?[\"']|`");

    private static final Pattern WORD = Pattern.compile("(?U)\\.\\.|[\\w$]+");

    private final Set<String> harmless;

    /** The words of the paths of its own files. */
    private final Set<String> modules = new HashSet<>();

    private final Set<String> declared = new HashSet<>();
    private final Set<String> global = new HashSet<>();
    private final Map<Statement, Set<String>> local = new HashMap<>();

    private OutsideNames(Set<String> harmless) {
        this.harmless = harmless;
    }

    /** The solution's file comes first, and then its helpers. */
    public static Optional<Use> first(List<ParsedFile> files, Set<String> harmless) {
        OutsideNames names = new OutsideNames(harmless);
        for (ParsedFile file : files) {
            names.modules.addAll(words(FileNames.within(
                            files.get(0).source().folder(), file.source().file()))
                    .toList());
            names.addDeclarations(file);
        }
        return IntStream.range(0, files.size())
                .boxed()
                .flatMap(index -> IntStream.range(0, files.get(index).tokens().size())
                        .boxed()
                        .flatMap(at -> names.outside(files.get(index), at)
                                .map(name -> new Use(
                                        index, files.get(index).tokens().get(at).line(), name))))
                .findFirst();
    }

    private void addDeclarations(ParsedFile file) {
        Declarations declarations = new Declarations(file);
        for (Span token : file.declaredNames().toList()) {
            int at = token.first();
            String name = token.text();
            Statement member = file.memberAt(at);
            declared.add(name);
            if (declarations.isMember(at) && !member.is("package")) {
                continue;
            }
            local.computeIfAbsent(member, unused -> new HashSet<>()).add(name);
            if (isGlobal(file, member, at)) {
                global.add(name);
            }
        }
    }

    /** Whether the name can be used alone outside its member. In Python and JavaScript, a class's own cannot. */
    private static boolean isGlobal(ParsedFile file, Statement member, int at) {
        boolean needsOwner = file.syntax().isDynamic();
        boolean isInFunction = !member.isSimple()
                && !member.is("if", "else", "for", "try", "with", "enum", "typedef")
                && file.className(member).isEmpty()
                && (at > member.endOfHeader() || file.tokens().is(file.tokens().opener(at), "("));
        return !isInFunction && !(needsOwner && member.parent() != null);
    }

    /** The names at a token that are neither its own nor harmless. */
    private Stream<String> outside(ParsedFile file, int at) {
        Tokens tokens = file.tokens();
        Token token = tokens.get(at);
        Statement member = file.memberAt(at);
        if (token.kind() == Token.Kind.STRING) {
            return inString(file, at);
        } else if (tokens.is(at, "require") && tokens.is(at + 1, "(", ".")) {
            return isModule(file, at + 2) || tokens.is(at + 2, "main") ? Stream.empty() : Stream.of(token.text());
        } else if (makesNames(tokens, file.syntax(), at)) {
            return Stream.of(token.text() + tokens.get(at + 1).text());
        }
        Declarations declarations = new Declarations(file);
        if (!token.isName() || harmless.contains(token.text()) || declarations.declares(at)) {
            return Stream.empty();
        }
        // What a library has is never the solution's own, though the solution may have something of the same name.
        boolean isOwn = declarations.isMember(at)
                ? (declared.contains(token.text()) || modules.contains(token.text())) && !isOfLibrary(file, at)
                : isInScope(token.text(), member);
        return isOwn ? Stream.empty() : Stream.of(token.text());
    }

    private boolean isInScope(String name, Statement member) {
        return global.contains(name)
                || modules.contains(name)
                || local.getOrDefault(member, Set.of()).contains(name);
    }

    private boolean isOfLibrary(ParsedFile file, int at) {
        Tokens tokens = file.tokens();
        int first = at;
        while (tokens.is(first - 1, ".", "::") && tokens.get(first - 2).isName()) {
            first -= 2;
        }
        String root = tokens.get(first).text();
        return first < at
                && !tokens.is(first - 1, ".", "::", "->")
                && !root.matches("Self|crate")
                && !isInScope(root, file.memberAt(at));
    }

    /** C pastes names together with ##. JavaScript can compute a module's name, or that of anything global. */
    private static boolean makesNames(Tokens tokens, Syntax syntax, int at) {
        boolean isScript = syntax.style() == Syntax.Style.OPTIONAL_SEMICOLONS;
        return (tokens.is(at, "#") && tokens.is(at + 1, "#"))
                || (isScript && tokens.is(at, "this", "global") && !tokens.is(at + 1, "."))
                || (isScript && tokens.is(at, "import") && tokens.is(at + 1, "("));
    }

    private Stream<String> inString(ParsedFile file, int at) {
        String text = file.tokens().get(at).text();
        Stream<String> unknown = Stream.empty();
        if (isModule(file, at)) {
            unknown = words(text).filter(word -> !modules.contains(word));
        } else if (TEMPLATE.matcher(text).lookingAt() && file.syntax().style() != Syntax.Style.BRACES) {
            unknown = inTemplate(text, file.syntax(), file.memberAt(at));
        } else if (isPropertyName(file, at)) {
            unknown = words(text).filter(word -> word.length() > 1 && !declared.contains(word));
        }
        return unknown.filter(
                name -> !harmless.contains(name) && !file.syntax().keywords().contains(name));
    }

    private Stream<String> inTemplate(String template, Syntax syntax, Statement member) {
        Tokens code = new Tokens(betweenBraces(template), syntax);
        return IntStream.range(0, code.size()).boxed().flatMap(at -> {
            String text = code.get(at).text();
            if (makesNames(code, syntax, at)) {
                return Stream.of(text + code.get(at + 1).text());
            } else if (!code.get(at).isName()) {
                return TEMPLATE.matcher(text).lookingAt()
                        ? words(text).filter(word -> !declared.contains(word))
                        : Stream.empty();
            }
            boolean isMember = code.is(at - 1, ".", "?.");
            boolean isOwn = isMember ? declared.contains(text) : isInScope(text, member);
            return isOwn ? Stream.empty() : Stream.of(text);
        });
    }

    private static boolean isModule(ParsedFile file, int at) {
        Tokens tokens = file.tokens();
        boolean isRequired = tokens.is(at - 2, "require") && tokens.is(at - 1, "(") && tokens.is(at + 1, ")");
        return tokens.get(at).kind() == Token.Kind.STRING
                && (isRequired
                        || tokens.is(at - 1, "from")
                        || file.statementAt(at).is("import"));
    }

    /** In JavaScript, {@code list["length"]} is {@code list.length}. */
    private static boolean isPropertyName(ParsedFile file, int at) {
        int opener = file.tokens().opener(at);
        return file.syntax().style() == Syntax.Style.OPTIONAL_SEMICOLONS
                && file.tokens().is(opener, "[")
                && file.tokens().get(opener - 1).endsValue();
    }

    private static String betweenBraces(String text) {
        StringBuilder code = new StringBuilder();
        for (int at = 0, depth = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            depth = Math.max(0, depth + (c == '{' ? 1 : c == '}' ? -1 : 0));
            code.append(depth > 0 ? c : ' ');
        }
        return code.toString();
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
