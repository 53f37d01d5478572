package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

public final class C extends CFamily {
    public C() {
        super(
                "C",
                List.of(".c"),
                "'apt install gcc', or on macOS 'xcode-select --install'",
                new Literal("%s %s = %s;", CCall.TYPES::of, "{}", '\'', C::compound),
                new Starter("solution.c", "//", CFamilyKeywords.RESERVED, C::starterCode));
    }

    /** Braces need a type before them to stand for a pointer. */
    private static String compound(Type type, String literal) {
        return type.isArray() ? "(" + CCall.TYPES.of(type.item()) + "[])" + literal : literal;
    }

    private static String starterCode(Signature signature) {
        String sizes = List.of(
                        "",
                        "Set *returnSize to its length.",
                        "Set *returnSize to its rows, and *returnColumnSizes to their lengths.")
                .get(signature.result().dimensions());
        return """
                %s%s %s(%s) {
                    // Write your solution here.
                    %sreturn %s;
                }
                """.formatted(
                        signature.result().hasLength()
                                ? ("// Make the answer with malloc.\n// " + sizes + "\n").replace("// \n", "")
                                : "",
                        CCall.TYPES.resultOf(signature),
                        signature.method(),
                        CCall.parameters(signature),
                        signature.result().isArray() ? "*returnSize = 0;\n    " : "",
                        Starter.placeholder(signature.result(), "NULL"));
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

    /** C has no overloads. */
    @Override
    List<String> calls(CFamilySource text, Signature signature) {
        return text.calls(signature.method()).stream()
                .limit(1)
                .map(name -> name + CCall.arguments(signature, parameters(text, name)))
                .toList();
    }

    /** None if the definition is elsewhere or does not parse. */
    private static Optional<String> parameters(CFamilySource text, String name) {
        return text.code()
                .find(Pattern.compile("\\b" + Pattern.quote(name) + "\\s*\\(((?:[^()]|\\([^()]*\\))*+)\\)\\s*\\{"))
                .map(definition -> definition.group(1))
                .findFirst();
    }

    @Override
    String macros(Signature signature) {
        return CCall.macros(signature);
    }

    @Override
    String inOwnScope(String text, Set<String> names, int version) {
        return new Code(text, NOT_CODE).withSuffix(names, "_" + version);
    }
}
