package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.run.language.TypeNames;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a C function takes a signature's arguments on LeetCode, and how the driver passes them. */
final class CCall {
    static final TypeNames TYPES = new TypeNames("int", "double", "bool", "char", "char*", "%s*");

    /** By an argument's dimensions: an array's sizes follow it. */
    private static final List<String> PARAMETERS =
            List.of("%s %s", "%s %s, int %2$sSize", "%s %s, int %2$sSize, int* %2$sColSize");

    private static final List<String> SIZES = List.of("", ", rookSizes[%d]", ", rookSizes[%d], rookWidths[%1$d]");

    /** By the result's dimensions. */
    private static final List<String> RETURN_PARAMETERS =
            List.of("", ", int* returnSize", ", int* returnSize, int** returnColumnSizes");

    private static final List<String> RETURN_ARGUMENTS =
            List.of("", ", rookReturnSize", ", rookReturnSize, rookReturnWidths");

    private CCall() {}

    static String parameters(Signature signature) {
        return signature.parameters().stream()
                        .map(each ->
                                PARAMETERS.get(each.type().dimensions()).formatted(TYPES.of(each.type()), each.name()))
                        .collect(Collectors.joining(", "))
                + RETURN_PARAMETERS.get(signature.result().dimensions());
    }

    /** With their parentheses. A function of one grid may take it and its sizes in any usual way, which its own parameters tell. */
    static String arguments(Signature signature, Optional<String> ownParameters) {
        List<Type> types =
                signature.parameters().stream().map(Signature.Parameter::type).toList();
        if (types.equals(List.of(Type.CHAR_GRID)) && !signature.result().isArray() && ownParameters.isPresent()) {
            return gridArguments(ownParameters.get());
        }
        return IntStream.range(0, types.size())
                .mapToObj(index -> (types.get(index).hasLength() ? "rookItems[" : "rookNumbers[") + index + "]"
                        + SIZES.get(types.get(index).dimensions()).formatted(index))
                .collect(Collectors.joining(
                        ", ", "(", RETURN_ARGUMENTS.get(signature.result().dimensions()) + ")"));
    }

    private static String gridArguments(String parameters) {
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        boolean hasGrid = false;
        boolean hasHeight = false;
        for (String parameter : parameters.split(",", -1)) {
            boolean isPointer = parameter.contains("*") || parameter.contains("[");
            if (!hasGrid && !parameter.matches("(?s).*\\b(int|long|unsigned|size_t)\\b.*")) {
                hasGrid = true;
                boolean isFlat = parameter.matches("(?s).*[\\])]\\s*\\[.*");
                arguments.add(isFlat ? "rookFlatten(rookItems[0], rookSizes[0], rookWidth[0])" : "rookItems[0]");
            } else {
                arguments.add(isPointer ? "rookWidths[0]" : hasHeight ? "rookWidth[0]" : "rookSizes[0]");
                hasHeight |= !isPointer;
            }
        }
        return arguments.toString();
    }

    /** For a result that is a pointer, the type that it must lead to. */
    static String macros(Signature signature) {
        String result = TYPES.resultOf(signature).replace("bool", "_Bool");
        String element = result.replace("*", "");
        return signature.result().hasLength()
                ? "#define ROOK_ELEMENT " + element + "\n#define ROOK_STARS " + result.substring(element.length())
                        + "\n"
                : "";
    }
}
