package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.WorkLimit;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public final class C extends CFamily {
    public C() {
        super(
                "C",
                List.of(".c"),
                "'apt install gcc', or on macOS 'xcode-select --install'",
                // No grid that is shown has more than 64 cells a side.
                new Literal("char cells[][64] = {", '\'', """
                };
                char *%1$s[64];
                for (size_t r = 0; r < sizeof cells / 64; r++) %1$s[r] = cells[r];"""),
                new Starter("solution.c", "//", C::starterCode));
    }

    private static String starterCode(Signature signature) {
        TypeNames types = new TypeNames("int", "char", "%s*");
        // An array's sizes follow it.
        List<String> formats = List.of("%s %s", "%s %s, int %2$sSize", "%s %s, int %2$sSize, int* %2$sColSize");
        String parameters = signature.parameters().stream()
                .map(each -> formats.get(each.type().dimensions()).formatted(types.of(each.type()), each.name()))
                .collect(Collectors.joining(", "));
        return """
                %s %s(%s) {
                    // Write your solution here.
                    return -1;
                }
                """.formatted(types.resultOf(signature), signature.method(), parameters);
    }

    /** The site optimizes, so a plain {@code inline} function links there. The older rule makes it link here. */
    @Override
    List<String> compiler(Workspace workspace) {
        return compiler("CC", List.of("gcc", "clang", "cc"), workspace, "-std=gnu11", "-fgnu89-inline");
    }

    /** An array is a pointer here, so its length is a parameter. */
    @Override
    public Syntax syntax() {
        return new Syntax(Syntax.Style.SEMICOLONS, NOT_CODE, CFamilyKeywords.ALL, "%sSize", "");
    }

    @Override
    public List<Operator> traps() {
        return CFamilyTraps.C;
    }

    /** C has no overloads, so the definition's own parameters say what to pass. */
    @Override
    List<String> calls(CFamilySource text, String method) {
        return text.calls(method).stream()
                .limit(1)
                .map(name -> name + arguments(parameters(text, name)))
                .toList();
    }

    /** The usual ones, if the definition is elsewhere or does not parse. */
    private static String parameters(CFamilySource text, String name) {
        Matcher definition = WorkLimit.matcher(
                Pattern.compile("\\b" + Pattern.quote(name) + "\\s*\\(((?:[^()]|\\([^()]*\\))*+)\\)\\s*\\{"),
                text.code().bare());
        return definition.find() ? definition.group(1) : "char**, int, int*";
    }

    private static String arguments(String parameters) {
        StringJoiner arguments = new StringJoiner(",", "(", ")");
        boolean hasBoard = false;
        boolean hasHeight = false;
        for (String parameter : parameters.split(",", -1)) {
            boolean isPointer = parameter.contains("*") || parameter.contains("[");
            if (!hasBoard && !parameter.matches("(?s).*\\b(int|long|unsigned|size_t)\\b.*")) {
                hasBoard = true;
                boolean isFlat = parameter.matches("(?s).*[\\])]\\s*\\[.*");
                arguments.add(isFlat ? "rookFlatten(rookBoard,rookHeight,rookWidth)" : "(void*)rookBoard");
            } else {
                arguments.add(isPointer ? "rookWidths" : hasHeight ? "rookWidth" : "rookHeight");
                hasHeight |= !isPointer;
            }
        }
        return arguments.toString();
    }

    @Override
    String candidateCall() {
        return CandidateRunner.METHOD + "(rookBoard,rookHeight,rookWidth)";
    }

    @Override
    String inOwnScope(String text, Set<String> names, int version) {
        return new Code(text, NOT_CODE).withSuffix(names, "_" + version);
    }
}
