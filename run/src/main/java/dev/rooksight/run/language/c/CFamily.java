package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.CrashLog;
import dev.rooksight.run.driver.Mode;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What C and C++ share. Nothing is caught in their drivers: the sanitizer's report is what has the line of a crash. */
abstract class CFamily extends AbstractLanguage {
    /** A macro's text is code, since a bound or a test may be written there. */
    static final Pattern NOT_CODE =
            Pattern.compile(Code.LIKE_C.pattern().replace("[ \t]*#", "[ \t]*#(?![ \t]*define\\b)"), Pattern.DOTALL);

    static final String CALL_HEADER = "call.h";

    private static final Pattern BAD_INDEX =
            Pattern.compile("index|out.of.(range|bound)|range_check|buffer-(over|under)flow|SEGV");
    private static final Pattern CAUSE = Pattern.compile(
            "(?m)(?:rook: |runtime error: |what\\(\\): +|uncaught exception of type |AddressSanitizer: (?!ABRT))"
                    + "(.*?)(?: on (?:unknown )?address.*)?$|(Assertion .*|terminate called(?!.*\\n +what).*)$");

    /** How the two standard libraries stop at a bad index: one asserts, and the other traps. */
    private static final Pattern LIBRARY_CHECK = Pattern.compile("Assertion '__(n|pos) <.*|ILL|TRAP");

    private static final Pattern LINE = Pattern.compile("(?:solution\\.c(?:pp)?|/rook-helpers/(?:\\./)?(.+?)):(\\d+)");

    CFamily(String name, List<String> extensions, String installation, Literal literal, Starter starter) {
        super(name, extensions, installation, literal, starter);
    }

    /** The ways in which its driver could call the method, the best first. */
    abstract List<String> calls(CFamilySource text, Signature signature);

    /** What its driver must be told of the signature, as lines for the preprocessor. */
    abstract String macros(Signature signature);

    /** Writes the driver, with a header that tells it what to call. Gives the compiler's arguments for both. */
    List<String> driver(Signature signature, String call, Workspace workspace) throws IOException {
        String header = macros(signature) + "#define ROOK_CALL " + call + "\n";
        return List.of(
                "-include",
                workspace
                        .write(CALL_HEADER, header.getBytes(StandardCharsets.UTF_8))
                        .toString(),
                Tools.unpack(
                                CFamily.class,
                                workspace,
                                "driver" + extensions().get(0),
                                "harness.h",
                                "tracer.h",
                                "returned.h",
                                "candidates.h",
                                "arena.h")
                        .toString());
    }

    /** Its compiler, with the options and the headers that the language needs. */
    abstract List<String> compiler(Workspace workspace) throws IOException;

    /** An edited version, whose names at the top clash with no other version's. */
    abstract String inOwnScope(String text, Set<String> names, int version);

    /** Which of the two a file is in. */
    CFamily languageOf(Source source) {
        return this;
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        CFamily language = languageOf(source);
        return new CFamilyBuild(language, language.compiler(workspace), source, signature, workspace).program();
    }

    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        return CFamilyCandidates.build(languageOf(candidates.versions().get(0).get(0)), candidates, workspace);
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        return new Code(text).definitionsWithType(method);
    }

    @Override
    public boolean mayImport(String fileName) {
        return owns(fileName) || isHeader(fileName);
    }

    static boolean isHeader(String fileName) {
        return fileName.matches("(?s).*\\.(h|hh|hpp|hxx)");
    }

    /** The command in the variable, or else the first of the usual compilers, and then the options. */
    List<String> compiler(String variable, List<String> usual, Workspace workspace, String... options) {
        String chosen = System.getenv().getOrDefault(variable, "").strip();
        List<String> command = new ArrayList<>(List.of(chosen.split("\\s+")));
        command.set(0, Tools.find(this, chosen.isEmpty() ? usual : List.of(command.get(0)), workspace));
        command.addAll(List.of(options));
        return command;
    }

    @Override
    public Tracing tracing() {
        return Tracing.READS;
    }

    @Override
    public boolean isBadIndex(String crash) {
        return BAD_INDEX.matcher(crash).find();
    }

    @Override
    public void setEnvironment(Map<String, String> environment, Mode mode) {
        // Finding line numbers is slow.
        boolean lines = mode == Mode.INSPECT || mode.traces();
        String options = "detect_leaks=0:handle_sigill=1:handle_sigtrap=1:malloc_context_size=0:quarantine_size_mb=1"
                + ":allow_addr2line=1:print_legend=0:symbolize=" + lines + ":handle_abort=" + lines;
        // While tracing, each read of the grid is an error that the sanitizer reports and goes on from.
        String tracing =
                ":halt_on_error=0:suppress_equal_pcs=0:stack_trace_format=%p:print_summary=0:fast_unwind_on_fatal=1";
        environment.put("ASAN_OPTIONS", options + (mode.traces() ? tracing : ""));
    }

    @Override
    public Optional<Reply> crashIn(String printed) {
        Matcher cause = CAUSE.matcher(printed);
        if (!cause.find()) {
            return Optional.empty();
        }
        String words = cause.group(1) != null ? cause.group(1) : cause.group();
        return Optional.of(
                LIBRARY_CHECK.matcher(words).matches()
                        ? Reply.of(
                                Reply.Kind.BAD_INDEX,
                                "index out of bounds, caught by the library's check",
                                line(printed))
                        : crash(new Diagnostic(line(printed), words)));
    }

    /** The first of the solution's own lines that a log names. */
    static @Nullable Location line(String log) {
        return CrashLog.firstLine(LINE, log);
    }
}
