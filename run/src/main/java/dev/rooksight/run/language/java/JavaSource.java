package dev.rooksight.run.language.java;

import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** A Java file with what the puzzle's site supplies added to it, and no line moved. */
record JavaSource(String packageName, String text) {
    private static final String IMPORTS = "import java.util.*; import java.util.function.*; "
            + "import java.util.stream.*; import java.util.regex.*; import java.math.*; ";
    /** White space that nobody types, around the class that is added. */
    private static final String ADDED = "\f";

    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*package\\s+([^;\n]+);");
    private static final Pattern IMPORT = Pattern.compile("\\bimport\\s[^;]*;");
    private static final Pattern TYPE = Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+([\\w$]+)");

    /** A method that stands in no class is given one. */
    static JavaSource complete(String text, String method) {
        Code code = new Code(text);
        Matcher declaration = WorkLimit.matcher(PACKAGE, code.bare());
        int start = declaration.find() ? declaration.end() : 0;
        String name = start == 0 ? "" : declaration.group(1).strip();
        // A folder's name, such as 999-rook, is often put there whether or not Java allows it.
        boolean legal = SourceVersion.isName(name);
        String head = (legal ? text.substring(0, start) : Code.blank(text.substring(0, start))) + IMPORTS;
        List<String> types = code.topLevel(TYPE).map(type -> type.group(1)).toList();
        if (!types.isEmpty() && code.topLevel(definition(method)).findAny().isEmpty()) {
            return new JavaSource(legal ? name : "", head + text.substring(start));
        }
        int body = code.topLevel(IMPORT).mapToInt(MatchResult::end).max().orElse(start);
        // From Java 25 that is a compact source file, which sees all of java.base.
        String implicit = Runtime.version().feature() >= 25 ? "import module java.base; " : "";
        String opening =
                ADDED + implicit + "class " + (types.contains("Solution") ? "Main" : "Solution") + " {" + ADDED;
        return new JavaSource(
                legal ? name : "", head + text.substring(start, body) + opening + text.substring(body) + "\n}");
    }

    /** The column of an offset in a completed text, without what was added to its line. */
    static int columnAsWritten(String completed, int offset) {
        int end = Math.min(offset, completed.length());
        String before = completed.substring(completed.lastIndexOf('\n', end - 1) + 1, end);
        return 1
                + before.replace(IMPORTS, "")
                        .replaceFirst(ADDED + ".*" + ADDED, "")
                        .length();
    }

    static Pattern definition(String method) {
        return Pattern.compile("(?<![\\w.])" + Source.anyCase(method) + "\\s*\\([^()]*\\)[\\w\\s,]*\\{");
    }

    /** The names of its classes, nested ones aside. */
    List<String> types() {
        return new Code(text).topLevel(TYPE).map(type -> type.group(1)).toList();
    }
}
