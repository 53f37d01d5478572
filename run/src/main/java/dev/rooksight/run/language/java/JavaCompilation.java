package dev.rooksight.run.language.java;

import com.sun.source.util.JavacTask;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.run.language.java.JavaHelpers.Helper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** One run of the compiler, in memory, where neither the file's name nor the locale can get in the way. */
final class JavaCompilation {
    /** Only the warnings that point at a bug. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-Xlint:empty,fallthrough,divzero,finally", "-XDstringConcat=inline");

    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final List<String> ownClasses = new ArrayList<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Text own;
    private final JavacTask task;

    /** @param helpers from a package's name to its classes */
    JavaCompilation(
            JavaCompiler compiler, JavaFileManager files, String text, Function<String, Map<String, Helper>> helpers) {
        this(compiler, files, text, helpers, OPTIONS);
    }

    JavaCompilation(
            JavaCompiler compiler,
            JavaFileManager files,
            String text,
            Function<String, Map<String, Helper>> helpers,
            List<String> options) {
        own = new Text(JavaDriver.SOURCE_FILE, "", new Helper("", text));
        task = (JavacTask) compiler.getTask(
                Writer.nullWriter(), new Memory(files, helpers), diagnostics, options, null, List.of(own));
    }

    JavacTask task() {
        return task;
    }

    /** Whether it compiled. On a file that is too large or too deeply nested, the compiler fails with no error. */
    boolean run() {
        try {
            return task.call();
        } catch (IllegalStateException exhausted) {
            return false;
        }
    }

    Map<String, byte[]> classes() {
        Map<String, byte[]> bytes = new LinkedHashMap<>();
        classes.forEach((name, stream) -> bytes.put(name, stream.toByteArray()));
        return bytes;
    }

    /** Those from the solution's own file. */
    List<String> ownClasses() {
        return ownClasses;
    }

    List<javax.tools.Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == javax.tools.Diagnostic.Kind.ERROR)
                .toList();
    }

    List<Diagnostic> warnings() {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == javax.tools.Diagnostic.Kind.WARNING && isOwn(each))
                .map(this::describe)
                .toList();
    }

    boolean isOwn(javax.tools.Diagnostic<? extends JavaFileObject> diagnostic) {
        return own.equals(diagnostic.getSource());
    }

    Diagnostic describe(javax.tools.Diagnostic<? extends JavaFileObject> diagnostic) {
        String file = diagnostic.getSource() instanceof Text text && !isOwn(diagnostic) ? text.helper.fileName() : "";
        String words = diagnostic.getMessage(Locale.ROOT).strip().replaceAll("\n[ \t]*", "\n  ");
        int column = diagnostic.getSource() instanceof Text text && diagnostic.getPosition() >= 0
                ? JavaSource.columnAsWritten(text.helper.text(), (int) diagnostic.getPosition())
                : 0;
        return new Diagnostic(new Location(file, (int) Math.max(1, diagnostic.getLineNumber())), column, words);
    }

    private static final class Text extends SimpleJavaFileObject {
        private final String className;
        private final Helper helper;

        /** @param file the name that stack traces give it */
        Text(String file, String className, Helper helper) {
            super(
                    URI.create("text:/"
                            + URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20")),
                    Kind.SOURCE);
            this.className = className;
            this.helper = helper;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return helper.text();
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Function<String, Map<String, Helper>> helpers;

        Memory(JavaFileManager files, Function<String, Map<String, Helper>> helpers) {
            super(files);
            this.helpers = helpers;
        }

        @Override
        public Iterable<JavaFileObject> list(
                JavaFileManager.Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            if (location != StandardLocation.CLASS_PATH) {
                return super.list(location, name, kinds, deep);
            }
            List<JavaFileObject> sources = new ArrayList<>();
            helpers.apply(name)
                    .forEach((type, helper) -> sources.add(new Text(
                            JavaDriver.HELPER + helper.fileName().replace('/', '|'),
                            (name.isEmpty() ? "" : name + ".") + type,
                            helper)));
            return sources;
        }

        @Override
        public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
            return file instanceof Text text ? text.className : super.inferBinaryName(location, file);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject from) {
            if (own.equals(from)) {
                ownClasses.add(name);
            }
            return new SimpleJavaFileObject(URI.create("bytes:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                }
            };
        }
    }
}
