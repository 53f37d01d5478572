package dev.rooksight.run.language.java;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.StepCounting;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Compiles many versions of a solution as one file, in which each class has its version's number after its name. */
final class JavaCandidates {
    static final String DISPATCHER = "RookVersions";

    /** Every error is wanted, and at once. */
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-g:none",
            "-nowarn",
            "-XDstringConcat=inline",
            "-Xmaxerrs",
            "100000",
            "--should-stop=ifError=FLOW");

    /** The driver calls it before each request, and is given the methods of that version that have the name. */
    private static final String DISPATCHER_SOURCE = """
            class RookVersions {
                static int stepsLeft;
                static boolean hasHung;
                static int current = -1;
                static java.util.List<java.lang.reflect.Method> methods;
                static final Error STOP = new Error("too many steps");
                static boolean step() { if (--stepsLeft < 0) throw STOP; return false; }
                static Object rookTry(int version) throws Exception {
                    // An edited version that has hung once is no fix, so it gets fewer steps for its other inputs.
                    hasHung = version == current && version > 0 && (hasHung || stepsLeft < 0);
                    stepsLeft = %d / (hasHung ? 8 : 1);
                    if (version != current) {
                        current = version;
                        methods = new java.util.ArrayList<>();
                        for (var method : Class.forName("%s".replace("#", "_" + version)).getDeclaredMethods()) {
                            if (method.getName().equals("%s")) methods.add(method);
                        }
                    }
                    return methods;
                }
            }""";

    private static final Pattern HEAD = Pattern.compile("\\b(package|import)\\s[^;]*;");
    private static final Pattern TESTS =
            Pattern.compile("@(\\w*Test|Before\\w*|After\\w*)\\b|(public\\s+)?static\\s+void\\s+main\\b");
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("\\bpublic(?=(\\s+(final|abstract))*\\s+(class|interface|enum|record)\\b)");
    private static final String CLASS = "\\b(?:class|interface|enum|record)\\s+([^\\s<({]+)[^{;]*\\{";

    private JavaCandidates() {}

    static JavaCompilation compile(JavaCompiler compiler, Candidates candidates) throws IOException {
        CandidateFile file = combine(candidates);
        String text = file.text();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            for (int round = 0; round < CandidateFile.MAX_ROUNDS; round++) {
                JavaCompilation compilation = new JavaCompilation(compiler, files, text, name -> Map.of(), OPTIONS);
                if (compilation.run()) {
                    return compilation;
                }
                List<Integer> lines = compilation.errors().stream()
                        .map(error -> (int) error.getLineNumber())
                        .toList();
                if (file.isBroken(lines)) {
                    break;
                }
                text = file.without(text, lines);
            }
        }
        throw new CheckAbortedException(new Problem.DoesNotCompile(List.of(), List.of()));
    }

    static CandidateFile combine(Candidates candidates) {
        String method = candidates.method();
        List<JavaSource> first = candidates.versions().get(0).stream()
                .map(each -> JavaSource.complete(each.text(), method))
                .toList();
        Set<String> types =
                first.stream().flatMap(each -> each.types().stream()).collect(Collectors.toSet());
        CandidateFile file = new CandidateFile();
        // Other imports are of helpers, which are now in this file, or of a library that only the tests use.
        first.stream()
                .flatMap(each -> new Code(each.text()).find(HEAD))
                .map(MatchResult::group)
                .filter(line -> line.matches("import\\s+((static|module)\\s+)?java\\.(?s).*"))
                .distinct()
                .forEach(file::add);
        file.add(types.contains("Pair") ? "" : JavaHelpers.PAIR.replace("public class", "class"));
        Code.Nested definition = new Code(first.get(0).text())
                .findNested(JavaSource.definition(method), CLASS)
                .min(Comparator.comparing(each ->
                        !each.parent().map(owner -> owner.group(1)).orElse("").equals("Solution")))
                .orElseThrow(() -> new CheckAbortedException(new Problem.NoMethod(method, List.of())));
        String owner = definition.blocks().stream()
                .map(block -> block.group(1) + (types.contains(block.group(1)) ? "#" : ""))
                .collect(Collectors.joining("$"));
        file.add(DISPATCHER_SOURCE.formatted(
                candidates.maxSteps(), owner, definition.match().group().replaceAll("(?s)\\s*\\(.*", "")));
        for (int version = 0; version < candidates.versions().size(); version++) {
            for (Source source : candidates.versions().get(version)) {
                file.add(version, inOneFile(JavaSource.complete(source.text(), method), types, version));
            }
        }
        return file;
    }

    private static String inOneFile(JavaSource source, Set<String> types, int version) {
        Code code = new Code(source.text()).withoutBlocks(TESTS);
        code = code.without(Stream.concat(code.find(HEAD), code.find(PUBLIC_TYPE)));
        return StepCounting.inLoops(new Code(code.withSuffix(types, "_" + version)), DISPATCHER + ".step()");
    }
}
