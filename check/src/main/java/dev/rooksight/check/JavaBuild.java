package dev.rooksight.check;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles a Java solution in memory, where neither its file's name nor the locale can get in the way. */
final class JavaBuild {
    private static final String IMPORTS = "import java.util.*; import java.util.function.*; "
            + "import java.util.stream.*; import java.util.regex.*; import java.math.*; ";
    private static final String PAIR =
            "\nclass Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }";
    private static final Pattern PACKAGE = Pattern.compile("(?mU)(?<=^|\\*/)[ \\t]*package\\s+[\\w.]+\\s*;");
    private static final Pattern TYPE = Pattern.compile("\\b(class|interface|enum|record)\\b");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    private JavaBuild(JavaCompiler compiler, StandardJavaFileManager files) {
        this.compiler = compiler;
        this.files = files;
    }

    static List<String> build(String source, String method, Workspace workspace) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw Language.JAVA.missing("the compiler javac");
        }
        String text = completed(source);
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            JavaBuild build = new JavaBuild(compiler, files);
            build.compileOrRefuse(text, method);
            String jar = workspace.write("solution.jar", build.jar()).toString();
            return List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx256m",
                    "-Xmn4m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-XX:TieredStopAtLevel=1",
                    "-Dfile.encoding=UTF-8",
                    "-Djava.io.tmpdir=" + workspace.home(),
                    "-cp",
                    jar,
                    JavaDriver.class.getName(),
                    jar,
                    method);
        }
    }

    /** Adds what the puzzle's site supplies, and a class around a bare method, with no line moved. */
    private static String completed(String source) {
        String text = PACKAGE.matcher(source).replaceAll(line -> Source.blank(line.group()));
        String code = Source.code(text);
        if (!TYPE.matcher(code).find()) {
            int start = code.contains("import ") ? code.indexOf(';', code.lastIndexOf("import ")) + 1 : 0;
            text = text.substring(0, start) + "class Solution { " + text.substring(start) + "\n}";
        }
        boolean needsPair = code.matches("(?s).*\\bPair<.*") && !code.matches("(?s).*\\b(class|record)\\s+Pair\\b.*");
        return IMPORTS + text + (needsPair ? PAIR : "");
    }

    private void compileOrRefuse(String text, String method) throws IOException {
        List<Diagnostic<?>> errors = compile(text);
        if (errors.isEmpty() || compile(withoutTestCode(text, method, errors)).isEmpty()) {
            return;
        }
        StringBuilder message = new StringBuilder("It does not compile.");
        for (Diagnostic<?> error : errors.subList(0, Math.min(5, errors.size()))) {
            String words =
                    error.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
            message.append("\nline ").append(error.getLineNumber()).append(": ").append(words);
        }
        throw Abandoned.unrunnable(message.toString());
    }

    private List<Diagnostic<?>> compile(String text) {
        classes.clear();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        task(text, diagnostics).call();
        List<Diagnostic<?>> errors = new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    /**
     * A file's tests may use a library or a helper that is not here. Then the imports, annotations and
     * other methods that name what is missing go. If the solution needs any of them, it still fails.
     */
    private String withoutTestCode(String text, String method, List<Diagnostic<?>> errors) throws IOException {
        String pruned = prune(text, errors, method);
        return pruned.equals(text) ? text : prune(pruned, compile(pruned), method);
    }

    private String prune(String text, List<Diagnostic<?>> errors, String keep) throws IOException {
        List<Long> missing = errors.stream()
                .filter(error -> error.getCode().matches(".*(cant.resolve|doesnt.exist|import.static).*"))
                .map(Diagnostic::getPosition)
                .toList();
        if (missing.isEmpty()) {
            return text;
        }
        JavacTask task = task(text, new DiagnosticCollector<>());
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        StringBuilder pruned = new StringBuilder(text);
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                boolean spare = tree instanceof MethodTree m
                        ? m.getReturnType() != null && !m.getName().contentEquals(keep)
                        : tree instanceof ImportTree || tree instanceof AnnotationTree;
                if (spare) {
                    int from = (int) positions.getStartPosition(unit, tree);
                    int to = (int) positions.getEndPosition(unit, tree);
                    if (missing.stream().anyMatch(position -> position >= from && position < to)) {
                        pruned.replace(from, to, Source.blank(text.substring(from, to)));
                    }
                }
                return super.scan(tree, null);
            }
        }.scan(unit, null);
        return pruned.toString();
    }

    private JavacTask task(String text, DiagnosticCollector<JavaFileObject> diagnostics) {
        JavaFileObject source =
                new SimpleJavaFileObject(URI.create("text:/Solution.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreErrors) {
                        return text;
                    }

                    @Override
                    public boolean isNameCompatible(String name, Kind kind) {
                        return !name.endsWith("-info");
                    }
                };
        JavaFileManager memory = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");
        return (JavacTask) compiler.getTask(Writer.nullWriter(), memory, diagnostics, options, null, List.of(source));
    }

    private byte[] jar() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
            jar.putNextEntry(new ZipEntry(JavaDriver.class.getName().replace('.', '/') + ".class"));
            jar.write(Workspace.resource("JavaDriver.class"));
        }
        return bytes.toByteArray();
    }
}
