package dev.rooksight.run.language.java;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.Loading;
import dev.rooksight.run.driver.Protocol;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Resources;
import dev.rooksight.run.source.Source;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Makes the jar of a Java solution and its driver. Each way of building returns the compiler's warnings. */
final class JavaJar {
    private JavaJar() {}

    /**
     * In this process, where the compiler stays warm.
     *
     * @param alone whether the file must compile as it is, with no helper
     */
    static List<Diagnostic> build(Source source, String method, Path jar, boolean alone) throws IOException {
        JavaCompilation compiled = JavaBuild.compile(compiler(), source, method, alone);
        write(compiled, compiled.ownClasses(), jar);
        return compiled.warnings();
    }

    static JavaCompiler compiler() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new Java().notInstalled("the compiler javac");
        }
        return compiler;
    }

    /** The driver looks for the method in the classes that are named. */
    static void write(JavaCompilation compiled, List<String> ownClasses, Path jar) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        compiled.classes().forEach((name, bytes) -> entries.put(entry(name), bytes));
        entries.put(JavaDriver.OWN_CLASSES, String.join("\n", ownClasses).getBytes(StandardCharsets.UTF_8));
        for (Class<?> type : List.of(
                JavaDriver.class,
                JavaArguments.class,
                JavaAnswers.class,
                JavaLoader.class,
                JavaTracer.class,
                JavaValues.class)) {
            entries.put(entry(type.getName()), Resources.bytes(JavaJar.class, type.getSimpleName() + ".class"));
        }
        write(jar, entries);
    }

    /** In another process, so that a file which chokes the compiler harms no other check. */
    static List<Diagnostic> buildApart(Source source, String method, Path jar, Workspace workspace) throws IOException {
        // Only this process can report a missing compiler as a value.
        compiler();
        Optional<List<Diagnostic>> warm = HelperFiles.hasAny(source, new Java())
                ? Optional.empty()
                : WarmCompiler.build(source, method, jar, workspace);
        if (warm.isPresent()) {
            return warm.get();
        }
        List<String> command =
                command(workspace, JavaJar.class, source.file().toUri().toString(), method, jar.toString());
        Workspace.Result result = Tools.build(workspace, command, Map.of("LC_ALL", "C.UTF-8"));
        if (result.code() != 0) {
            throw CheckAbortedException.unrunnable(result.printed().strip());
        }
        return fromLines(result.printed().lines().toList(), method);
    }

    /** Builds in this process for another, and gives the warnings or the problem in the drivers' protocol. */
    static List<String> buildToLines(Path file, String method, Path jar, boolean alone) throws IOException {
        try {
            return Protocol.lines(build(Source.read(file), method, jar, alone));
        } catch (CheckAbortedException e) {
            return Protocol.lines(e.problem());
        }
    }

    /** The warnings in such lines. It throws their problem, if they have one. */
    static List<Diagnostic> fromLines(List<String> lines, String method) {
        Loading loading = new Loading(method, List.of(), null);
        lines.forEach(line -> loading.take(Protocol.parse(line)));
        return loading.warnings();
    }

    /** Runs one of rook's own classes in the workspace. */
    static List<String> command(Workspace workspace, Class<?> main, String... args) {
        List<String> command = Java.jvm(workspace);
        List<String> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize().toString())
                .toList();
        classPath.forEach(entry -> workspace.allowReading(Path.of(entry)));
        // The launcher's archive of classes speeds up the compiler's start.
        String archive = System.getProperty("rook.archive");
        if (archive != null) {
            workspace.allowReading(Path.of(archive));
            command.add("-XX:SharedArchiveFile=" + Path.of(archive).normalize());
        }
        command.addAll(List.of("-Xlog:disable", "-cp", String.join(File.pathSeparator, classPath), main.getName()));
        command.addAll(List.of(args));
        return command;
    }

    /** Takes the solution's URI, which no locale can garble, the method and the jar.  */
    public static void main(String[] args) throws IOException {
        buildToLines(Path.of(URI.create(args[0])), args[1], Path.of(args[2]), false)
                .forEach(System.out::println);
    }

    /** A copy whose reads of the grid, and perhaps steps, are recorded. */
    static void instrument(Path jar, Path copy, boolean withSteps) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        write(copy, JavaInstrumenter.instrument(entries, withSteps));
    }

    private static String entry(String className) {
        return className.replace('.', '/') + ".class";
    }

    private static void write(Path jar, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }
}
