package dev.rooksight.run.language.java;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.java.JavaHelpers.Helper;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Gets a Java file to compile: with the helpers that it names or lacks; else alone, so that nothing beside it does
 * harm; each time without the tests that it holds, if need be.
 */
final class JavaBuild {
    /** What Java 18 to 25 added that a solution might use, as an error names it. */
    private static final Pattern NEWER = Pattern.compile("(?s)preview feature|not supported in -source"
            + "|method ((get|add|remove)(First|Last)|reversed|clamp|ceil(Div|Mod)|newHash(Map|Set)|repeat)\\(.*"
            + "location: (variable \\S+ of type |class |interface )java\\.|class Sequenced|variable IO\\b");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final String method;

    private JavaBuild(JavaCompiler compiler, StandardJavaFileManager files, String method) {
        this.compiler = compiler;
        this.files = files;
        this.method = method;
    }

    static JavaCompilation compile(JavaCompiler compiler, Source source, String method, boolean onlyAlone)
            throws IOException {
        JavaSource completed = JavaSource.complete(source.text(), method);
        JavaHelpers helpers = new JavaHelpers(source, completed.packageName(), method);
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            JavaBuild build = new JavaBuild(compiler, files, method);
            String text = completed.text();
            JavaCompilation alone = build.compile(text, helpers::supplied);
            if (onlyAlone && !missing(alone).isEmpty()) {
                throw CheckAbortedException.unrunnable("It may need its helpers.");
            }
            // A class of the user's own, such as Stack, comes before the one that the site supplies.
            boolean helpless = missing(alone).isEmpty() && !HelperFiles.hasAny(source, new Java());
            JavaCompilation helped = helpless ? alone : build.compile(text, helpers::all);
            JavaCompilation pruned = build.withoutTests(text, helped, helpers::all);
            JavaCompilation best =
                    pruned.errors().isEmpty() ? pruned : build.withoutTests(text, alone, helpers::supplied);
            if (!best.errors().isEmpty()) {
                throw new CheckAbortedException(problem(helped, pruned));
            }
            return best;
        }
    }

    private JavaCompilation compile(String text, Function<String, Map<String, Helper>> helpers) {
        JavaCompilation compilation = new JavaCompilation(compiler, files, text, helpers);
        if (!compilation.run() && compilation.errors().isEmpty()) {
            throw CheckAbortedException.unrunnable(
                    "The compiler gave up on it. It may be too large, or too deeply nested.");
        }
        return compilation;
    }

    /**
     * A file's tests may use a library or a helper that is not here. Then the imports, annotations and other
     * methods that name what is missing go. If the solution needs any of them, it still fails.
     */
    private JavaCompilation withoutTests(
            String text, JavaCompilation failed, Function<String, Map<String, Helper>> helpers) throws IOException {
        // A missing import hides the errors in method bodies, so it takes two rounds.
        for (int round = 0; round < 2; round++) {
            String pruned = prune(text, missing(failed));
            failed = pruned.equals(text) ? failed : compile(pruned, helpers);
            text = pruned;
        }
        return failed;
    }

    /** Where it names something that the compiler cannot find. */
    private static List<Long> missing(JavaCompilation compilation) {
        return compilation.errors().stream()
                .filter(compilation::isOwn)
                .filter(error -> error.getCode().matches(".*(cant.resolve|doesnt.exist|import.static|not.visible).*"))
                .map(error -> error.getPosition())
                .toList();
    }

    private String prune(String text, List<Long> missing) throws IOException {
        if (missing.isEmpty()) {
            return text;
        }
        JavacTask task = new JavaCompilation(compiler, files, text, name -> Map.of()).task();
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        StringBuilder pruned = new StringBuilder(text);
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                boolean spare = tree instanceof MethodTree m
                        ? m.getReturnType() != null && !m.getName().toString().matches(Source.anyCase(method))
                        : tree instanceof ImportTree || tree instanceof AnnotationTree;
                if (spare) {
                    int from = (int) positions.getStartPosition(unit, tree);
                    int to = (int) positions.getEndPosition(unit, tree);
                    if (missing.stream().anyMatch(position -> position >= from && position < to)) {
                        pruned.replace(from, to, Code.blank(text.substring(from, to)));
                    }
                }
                return super.scan(tree, null);
            }
        }.scan(unit, null);
        return pruned.toString();
    }

    /** The errors that outlast the tests come first. */
    private static Problem problem(JavaCompilation failed, JavaCompilation withoutTests) {
        List<Long> lasting =
                withoutTests.errors().stream().map(error -> error.getPosition()).toList();
        List<Diagnostic> errors = failed.errors().stream()
                .sorted(Comparator.comparing(error -> !lasting.contains(error.getPosition())))
                .limit(CompilerLog.MAX_SHOWN)
                .map(failed::describe)
                .toList();
        Mismatch old = new Mismatch(
                Mismatch.Kind.OLD_JAVA, List.of(String.valueOf(Runtime.version().feature())));
        boolean newer =
                errors.stream().anyMatch(error -> NEWER.matcher(error.words()).find());
        return new Problem.DoesNotCompile(errors, newer ? List.of(old) : List.of());
    }
}
