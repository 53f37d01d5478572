package dev.rooksight.run.language.rust;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.StepCounting;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Code.Nested;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is read from a Rust file, and changed in it, before the compiler sees it. No line is moved. */
final class RustSource {
    private static final String CALL = " impl crate::rook_driver::Solve for %s {"
            + " fn solve(rook_fields: &[&[u8]], _: Option<usize>) -> String { format!(\"{:?}\", %s) } }";

    static final TypeNames TYPES = new TypeNames("i32", "f64", "bool", "char", "String", "Vec<%s>");
    /** Comments nest, strings may be raw, and a quote may begin a lifetime. */
    private static final Pattern NOT_CODE = Pattern.compile(
            "//[^\n]*+|/\\*(?:[^*/]++|/\\*.*?\\*/|\\*(?!/)|/)*+\\*/|\\bb?r(#*+)\".*?\"\\1|\"(?:\\\\.|[^\"\\\\]++)*+\""
                    + "|'(?:\\\\.[^'\n]{0,8}|[^'\\\\])'",
            Pattern.DOTALL);

    private static final String ATTRIBUTES = "(?:#\\[[^\\]]*+]\\s*+)*+";
    private static final String VISIBILITY = "(?:\\bpub\\b(?:\\([^()]*\\))?\\s*+)?";
    private static final Pattern UNNEEDED = Pattern.compile(
            ATTRIBUTES + VISIBILITY + "(?:async\\s+)?\\b(?:fn\\s+main\\s*\\(|impl\\s+(?:super|crate)::\\w+\\s+for\\b)");
    private static final Pattern TESTS = Pattern.compile(ATTRIBUTES + VISIBILITY + "\\bmod\\s+tests?\\s*\\{");
    private static final Pattern ONLY_IN_TESTS = Pattern.compile("#!?\\[cfg\\(test\\)]");
    private static final Pattern IMPORT =
            Pattern.compile(ATTRIBUTES + VISIBILITY + "\\b(?:use\\s[^;]*+|mod\\s+\\w+\\s*|extern\\s+crate\\s[^;]*+);");
    private static final Pattern OUTER_PATH = Pattern.compile("\\b(crate|super)::(\\w+)");
    private static final Pattern SOLUTION = Pattern.compile("\\b(struct|enum|type|trait)\\s+Solution\\b");
    private static final String IMPL = "(?U)\\bimpl\\b[^{};()]*?(\\w++(?:::\\w++)*+)\\s*+\\{";

    static final Syntax SYNTAX =
            new Syntax(Syntax.Style.BRACES_AND_SEMICOLONS, NOT_CODE, RustKeywords.ALL, "%s.len()", "%s.rev()");

    /** A function counts a step too, since a full stack would end the process. */
    private static final Pattern LOOP_OR_FUNCTION =
            Pattern.compile("\\b(?:while|loop|for(?=[^{;]*\\bin\\b)|(?<!const )fn(?=\\s+\\w[^;{]*\\{))\\b");

    private static final Pattern CRATE = Pattern.compile("\\bcrate::");

    /** The arms of its match follow, one for each version. */
    private static final String DISPATCHER = """
            pub struct Version<const N: usize>;
            static mut STEPS_LEFT: i32 = 0;
            pub fn rook_step() { unsafe { STEPS_LEFT -= 1; if STEPS_LEFT < 0 { panic!("too many steps") } } }
            impl rook_driver::Solve for rook_driver::Chosen { fn solve(fields: &[&[u8]], version: Option<usize>) -> String {
                unsafe { STEPS_LEFT = %d };
                let solve: fn(&[&[u8]], Option<usize>) -> String = match version.unwrap() {""";

    private RustSource() {}

    /** Many versions as one crate, with a module for each. */
    static CandidateFile combine(Candidates candidates) {
        CandidateFile file = new CandidateFile();
        file.add(DISPATCHER.formatted(candidates.maxSteps()));
        for (int version = 0; version < candidates.versions().size(); version++) {
            file.add(version, version + " => <Version<" + version + "> as rook_driver::Solve>::solve,");
        }
        file.add("_ => panic!(\"left out\") }; solve(fields, None) } }");
        for (int version = 0; version < candidates.versions().size(); version++) {
            file.add(version, asModule(candidates.versions().get(version), candidates.signature(), version));
        }
        return file;
    }

    /** Its helpers are written into it. What it imports from any other crate but the standard ones is left out. */
    private static String asModule(List<Source> files, Signature signature, int version) {
        String method = signature.method();
        Code code = asCrate(alone(of(files.get(0).text()), method), Set.of());
        code = code.without(code.find(IMPORT)
                .filter(each -> !each.group().matches("(?s).*\\buse\\s+(std|core|self|super|crate)::.*")
                        && !namesHelper(each.group(), files)));
        StringBuilder text = new StringBuilder(code.text());
        for (Source helper : files.subList(1, files.size())) {
            text.append("\npub mod " + moduleName(helper) + " {"
                    + alone(of(helper.text()), method).text() + "\n}");
        }
        String inside = CRATE.matcher(text).replaceAll("crate::version" + version + "::");
        Code counted = of(StepCounting.inBodies(of(inside), LOOP_OR_FUNCTION, "crate::rook_step()"));
        String called = definitions(counted, method).stream()
                .findFirst()
                .map(chosen -> counted.insert(
                        counted.blockEnd(chosen.parent().orElse(chosen.match()).start()),
                        call(chosen, signature, "crate::Version<" + version + ">")))
                .orElse(counted)
                .text();
        return "mod version" + version + " {" + called + "\n}";
    }

    private static boolean namesHelper(String imported, List<Source> files) {
        return files.stream()
                .skip(1)
                .anyMatch(helper -> imported.matches("(?s).*\\buse\\s+" + Pattern.quote(moduleName(helper)) + "::.*"));
    }

    /** A module that is a folder has its code in mod.rs. */
    private static String moduleName(Source helper) {
        Path file = helper.file().endsWith("mod.rs") ? helper.folder() : helper.file();
        return String.valueOf(file.getFileName()).replace(".rs", "");
    }

    static Code of(String text) {
        return new Code(text, NOT_CODE);
    }

    /** Solution's comes first, and then the exact name. The groups of each are its name and its parameters. */
    static List<Nested> definitions(Code code, String method) {
        String function = "(?U)\\bfn\\s+(" + Source.anyCase(method) + ")\\s*+(?:<[^(]*>)?\\(([^(){]++)(?![^{;]*+;)";
        return code.findNested(Pattern.compile(function), IMPL)
                .sorted(Comparator.<Nested, Boolean>comparing(
                                each -> !owner(each).endsWith("Solution"))
                        .thenComparing(each -> !each.match().group(1).equals(method)))
                .toList();
    }

    /** The type whose {@code impl} holds the function; or empty. */
    static String owner(Nested function) {
        return function.parent().map(impl -> impl.group(1)).orElse("");
    }

    /** What the driver calls. It goes after the function or its {@code impl}, where even a private one is in reach. */
    static String call(Nested function, Signature signature, String implementor) {
        String owner = owner(function);
        String parameters = function.match().group(2);
        boolean hasSelf = parameters.matches("(?s)[^:,]*\\bself\\b.*");
        List<String> declared = List.of(parameters.split(",", -1));
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int index = 0, at = hasSelf ? 1 : 0; index < signature.parameters().size(); index++, at++) {
            boolean borrows = at < declared.size() && declared.get(at).matches("(?s).*\\w\\s*:\\s*&.*");
            arguments.add((borrows ? "&mut " : "") + "<"
                    + TYPES.of(signature.parameters().get(index).type())
                    + " as crate::rook_driver::Argument>::read(rook_fields[" + index + "])");
        }
        String target = owner.isEmpty() ? "" : hasSelf ? "(" + owner + " {})." : owner + "::";
        return CALL.formatted(implementor, target + function.match().group(1) + arguments);
    }

    /** Without main, the tests, and what implements a trait of its old crate. They may need what is not here. */
    static Code alone(Code written, String method) {
        Code code = written.withoutBlocks(UNNEEDED);
        Code untested = code.withoutBlocks(TESTS);
        // A module of tests stays if the solution is in it. The compiler itself drops each #[test].
        return definitions(untested, method).isEmpty() ? code.without(code.find(ONLY_IN_TESTS)) : untested;
    }

    /** As the root of a crate, which declares Solution and these modules of files beside it if the file does not. */
    static Code asCrate(Code code, Set<String> modules) {
        StringBuilder text = new StringBuilder(code.text() + "\n");
        code.topLevel(OUTER_PATH).forEach(path -> text.replace(path.start(1), path.end(1), "crate"));
        for (MatchResult path : code.find(OUTER_PATH).toList()) {
            String declaration = "mod " + path.group(2) + ";";
            text.append(modules.contains(path.group(2)) && text.indexOf(declaration) < 0 ? declaration : "");
        }
        Code root = of(text.toString());
        Stream<MatchResult> imported =
                root.topLevel(IMPORT).filter(each -> each.group().matches("(?s).*\\bSolution\\b.*"));
        return root.has(SOLUTION) ? root : root.without(imported).append("pub struct Solution;");
    }

    /** Without the {@code use}, {@code mod} or {@code extern crate} on that line, unless it is of std. */
    static Code withoutImport(Code code, int line) {
        return code.without(code.find(IMPORT)
                .filter(each -> !each.group().contains("use std::"))
                .filter(each -> code.spans(each.start(), each.end(), line)));
    }
}
