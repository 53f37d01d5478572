package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.run.driver.LanguageRuntime;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is particular to one language. A new one is a folder with a class and a driver, and an entry in {@code Languages}. */
public interface Language extends LanguageRuntime {

    /** With their dots, in lower case, the usual one first. */
    List<String> extensions();

    Starter starter();

    /** How to get its toolchain, to follow "install it with". */
    String installation();

    /** Where this text defines the method, and does not merely call it. It need not compile. Each match ends within a signature. */
    Stream<MatchResult> definitions(String text, String method);

    default boolean defines(String text, String method) {
        return definitions(text, method).findAny().isPresent();
    }

    /** Whether a text has the starter's code, whatever its comments and spaces. */
    default boolean isStarter(String text, Signature signature) {
        UnaryOperator<String> plain =
                each -> code(each).withoutComments().text().replaceAll("\\s+", "");
        return plain.apply(text).equals(plain.apply(starter().code(signature)));
    }

    /** Whether a solution may import or include a file of this name. */
    default boolean mayImport(String fileName) {
        return owns(fileName);
    }

    /** Whether a file of this name has one of its extensions, in any letter case. */
    default boolean owns(String fileName) {
        return extensions().stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    Syntax syntax();

    /** A text of this language, in which comments and strings can be told from the rest. */
    default Code code(String text) {
        return new Code(text, syntax().notCode());
    }

    /** The operators that the search for faulty lines uses in this language, beside the general ones. */
    List<Operator> traps();

    default Set<String> harmlessNames() {
        return HarmlessNames.of(getClass());
    }

    /** Finds the name in an error which says that a name does not exist. None if such errors suggest another by themselves. */
    default Optional<Pattern> unknownNamePattern() {
        return Optional.empty();
    }

    default Optional<String> unknownName(String error) {
        return unknownNamePattern()
                .flatMap(name -> name.matcher(error).results().findFirst())
                .map(MatchResult::group);
    }

    /** Builds the edited versions of a solution into one program. It throws as {@link #build} does if version 0 fails. */
    Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException;

    /** As {@link #build}, for a file that cannot have been made to choke a compiler: a model, or an edit of one that was built. */
    default Program buildTrusted(Source source, Signature signature, Workspace workspace) throws IOException {
        return build(source, signature, workspace);
    }

    /** As {@link #build}, with the compiler in a process that has limits, even where there is no sandbox. */
    default Program buildWithLimits(Source source, Signature signature, Workspace workspace) throws IOException {
        return build(source, signature, workspace);
    }

    /** How many edits of a usual solution can be built and tried in some seconds. */
    default int maxCandidates() {
        return 2400;
    }

    /** A notebook's code cells as one file. Each cell ends in a blank line. */
    default String joinCells(List<String> cells) {
        return String.join("", cells);
    }

    default CheckAbortedException notInstalled(String program) {
        return new CheckAbortedException(new Problem.NotInstalled(name(), program, installation()));
    }

    default CheckAbortedException broken(String program, String printed) {
        String firstLines = PlainText.shorten(printed.strip().replaceAll("\\s+", " "), 300);
        return new CheckAbortedException(new Problem.BrokenToolchain(name(), program, firstLines, installation()));
    }

    /** The parts of a text that can name a file which it uses. */
    default String imports(String text) {
        return Pattern.compile("(?m)\\b(from|import|require|include)\\b[^;\n]*")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining("\n"));
    }

    /** The outermost folder that its imports can lead to: by default, as many steps up as one of them takes. */
    default Path root(Source source) {
        return source.folderAbove(Pattern.compile("(\\.\\./)+")
                .matcher(imports(source.text()))
                .results()
                .mapToInt(steps -> steps.group().length() / "../".length())
                .max()
                .orElse(0));
    }

    /** The words by which those parts can refer to this file or folder. */
    default Set<String> importedAs(Path file) {
        return Set.of(FileNames.stem(file));
    }

    /** Puts the solution and its driver into the workspace, or throws a {@link CheckAbortedException}. */
    Program build(Source source, Signature signature, Workspace workspace) throws IOException;
}
