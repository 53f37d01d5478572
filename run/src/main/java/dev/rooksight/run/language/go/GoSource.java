package dev.rooksight.run.language.go;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.build.StepCounting;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import dev.rooksight.run.syntax.Syntax;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is read from a Go file, and changed in it, before the compiler sees it. No line is moved. */
final class GoSource {
    private static final String PACKAGE = "package solution;";
    private static final Pattern NOT_CODE = Pattern.compile(
            "//[^\n]*+|/\\*.*?(?:\\*/|\\z)|`[^`]*+`|\"(?:\\\\.|[^\"\\\\\n]++)*+\"|'(?:\\\\.|[^'\\\\\n]++)*+'",
            Pattern.DOTALL);
    private static final Pattern OWN_PACKAGE = Pattern.compile("(?U)\\A\\s*+package[ \t]+\\w+[ \t]*;?");
    private static final Pattern IMPORT =
            Pattern.compile("(?:import\\b\\s*)?(?:[\\w.]+[ \t]*)?[\"`]([^\"`\n]*)[\"`][ \t]*;?");
    private static final Pattern AFTER_IMPORTS = Pattern.compile("\\b(func|type|var|const)\\b|\\z");
    private static final Pattern MAIN_OR_TEST =
            Pattern.compile("\\bfunc\\s+(main\\s*\\(\\s*\\)|Example\\w*\\(\\)|\\w+\\(\\w+ \\*testing\\.\\w\\))\\s*\\{");
    private static final Pattern FUNCTION = Pattern.compile("\\bfunc (\\w+)\\(");
    private static final Pattern DECLARED = Pattern.compile(
            "(?Um)(?:^|;)[ \t]*+(?:func\\b\\s*+(?:\\([^()]*\\)\\s*)?|(?:type|var|const)\\b[\\s(]*+)?+(\\w++(?:, *\\w++)*+)");

    static final Syntax SYNTAX = new Syntax(Syntax.Style.BRACES, NOT_CODE, GoKeywords.ALL, "len(%s)", "");

    /** A function counts a step too, since a full stack would end the process. A loop over a range always ends. */
    private static final Pattern LOOP_OR_FUNCTION =
            Pattern.compile("\\bfor\\b(?![^{\n]*\\brange\\b)|\\bfunc\\b(?![^\n]*interface)(?=[^\n]*\\{[ \t]*\n)");

    private static final String DISPATCHER = """
            var rookVersions [%d]func() interface{}
            var rookStepsLeft int
            func rookStep() { if rookStepsLeft--; rookStepsLeft < 0 { panic("too many steps") } }
            func RookMethod(version int) interface{} {
                rookStepsLeft = %d
                return rookVersions[version]()
            }""";

    private GoSource() {}

    /** Many versions as one file, in which each name at the top has its version's number after it. */
    static CandidateFile combine(Candidates candidates) {
        List<Code> first = candidates.versions().get(0).stream()
                .map(each -> inPackage(each.text()))
                .toList();
        Set<String> names =
                first.stream().flatMap(each -> declared(each.text()).stream()).collect(Collectors.toSet());
        String call = definitions(first.get(0).text(), candidates.method()).stream()
                .findFirst()
                .orElseThrow(() -> new CheckAbortedException(new Problem.NoMethod(candidates.method(), List.of())));
        CandidateFile file = new CandidateFile();
        first.stream()
                .flatMap(GoSource::importsOf)
                .map(each ->
                        "import " + each.group().replaceFirst("^import\\b", "").strip())
                .distinct()
                .forEach(file::add);
        file.add(DISPATCHER.formatted(candidates.versions().size(), candidates.maxSteps()));
        for (int version = 0; version < candidates.versions().size(); version++) {
            StringBuilder text = new StringBuilder();
            for (Source source : candidates.versions().get(version)) {
                Code code = inPackage(source.text());
                text.append(code.text().substring(endOfImports(code))).append('\n');
            }
            text.append("func init() { rookVersions[" + version + "] = func() interface{} { return " + call + " } }");
            String renamed = of(text.toString()).withSuffix(names, "_" + version);
            file.add(version, StepCounting.inBodies(of(renamed), LOOP_OR_FUNCTION, "rookStep()"));
        }
        return file;
    }

    private static int endOfImports(Code code) {
        return code.find(AFTER_IMPORTS).findFirst().orElseThrow().start();
    }

    static Code of(String text) {
        return new Code(text, NOT_CODE);
    }

    /** Where the method is defined. The groups are its receiver's type, if it has one, and its name. */
    static Stream<MatchResult> headers(String text, String method) {
        String start = "(?U)\\b(?:func\\s*\\((?:\\w+\\b)??[\\s*]*(\\w+)\\)\\s*|(?:func|var)\\s+)";
        return of(text).topLevel(Pattern.compile(start + "(" + Source.anyCase(method) + ")(?!\\w)"));
    }

    /** Each as a Go expression. The exact name comes first, then a function or a method of Solution. */
    static List<String> definitions(String text, String method) {
        Comparator<MatchResult> exactFirst = Comparator.comparing(each -> !method.equals(each.group(2)));
        return headers(text, method)
                .sorted(exactFirst.thenComparing(each -> each.group(1) != null && !"Solution".equals(each.group(1))))
                .map(each -> (each.group(1) == null ? "" : "new(" + each.group(1) + ").") + each.group(2))
                .toList();
    }

    /** The names at its top level, those of methods among them. */
    static Set<String> declared(String text) {
        return of(text).topLevel(DECLARED)
                .flatMap(found -> Stream.of(found.group(1).split(", *")))
                .filter(name -> !name.matches("package|import|main|init|_"))
                .collect(Collectors.toSet());
    }

    /** Main and the tests may need what is not here. Some comments are directives, which must precede the package. */
    static Code inPackage(String text) {
        Code code = of(text.stripTrailing()).withoutComments().withoutBlocks(MAIN_OR_TEST);
        return code.without(code.find(OWN_PACKAGE)).insert(0, PACKAGE);
    }

    /** The group of each is the package's path. */
    static Stream<MatchResult> importsOf(Code code) {
        return WorkLimit.matcher(IMPORT, code.text())
                .region(0, endOfImports(code))
                .results();
    }

    static Code withoutImports(Code code, Predicate<String> unwanted) {
        return code.without(importsOf(code).filter(each -> unwanted.test(each.group(1))));
    }

    /** The names in it, but for those in the headers of functions. */
    static Stream<String> namesUsed(Code code) {
        return code.find(Pattern.compile("(?U)(?<!func )\\b\\w+")).map(MatchResult::group);
    }

    /** Without the function that has this line, unless its name is among these. */
    static Code withoutFunctionAt(Code code, int line, Set<String> used) {
        return code.topLevel(FUNCTION)
                .filter(header -> !used.contains(header.group(1))
                        && code.spans(header.start(), code.blockEnd(header.start()), line))
                .findFirst()
                .map(header -> code.withoutBlocks(Pattern.compile("\\bfunc " + header.group(1) + "\\(")))
                .orElse(code);
    }

    /** An error's column in the user's own line, without what was put before the first. */
    static Diagnostic asWritten(Diagnostic error, Code compiled) {
        Matcher added = Pattern.compile(PACKAGE + "(import \"[^\"]*\";)*").matcher(compiled.text());
        int shift = CompilerLog.placeOf(error).line() == 1 && added.lookingAt() ? added.end() : 0;
        return new Diagnostic(error.location(), Math.max(0, error.column() - shift), error.words());
    }

    /** @param code as {@link #inPackage} gives it */
    static Code withImport(Code code, String path) {
        return code.insert(PACKAGE.length(), "import \"" + path + "\";");
    }
}
