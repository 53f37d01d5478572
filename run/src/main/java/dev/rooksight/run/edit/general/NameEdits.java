package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;
import static dev.rooksight.run.edit.Operator.Stage.TOKEN;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Names;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of a name that stands for nothing, or for the wrong thing. */
public final class NameEdits {
    /** Each choice of so many uses is tried. */
    private static final int MAX_SHADOWED = 5;

    private static final String[] METHODS = """
            append insert remove pop push shift index count copy slice sort reverse keys values items split join strip trim
            lower upper toLowerCase toUpperCase isalpha isdigit islower isupper""".split("\\s", -1);

    public static final Operator CALL_BRACKETS =
            IDIOM.operator("call-brackets", Sites::bodyTokens, NameEdits::fixBrackets);

    private NameEdits() {}

    /**
     * For a language that finds a misspelt name only when its line runs.
     *
     * @param library the language's harmless names. No other is ever put in, unless it is the solution's own
     */
    public static Operator unknownName(String name, Set<String> library) {
        return new Operator(name, TOKEN, (sites, editor) -> {
            Names names = new Names(editor.member().span().file(), library);
            sites.bodyTokens()
                    .filter(token -> token.isName() && !names.isOwn(token.text()))
                    .forEach(token -> replaceUnknown(token, names, editor));
        });
    }

    private static void replaceUnknown(Span token, Names names, Editor editor) {
        names.nearest(token.text(), token.line()).ifPresent(nearest -> editor.replace(COMMON, token, nearest));
        boolean isModule = names.isOfLibrary(token.text()) && token.precedes(".");
        if (!token.follows(".", "?.") && !token.precedes("(") && !isModule) {
            editor.variables().inScope(token).stream()
                    .filter(names::isOwn)
                    .forEach(other -> editor.replace(names.isOfLibrary(token.text()) ? RARE : COMMON, token, other));
        }
    }

    /** A method is named and not called, or called with square brackets; or a list or its length is called. */
    private static void fixBrackets(Span name, Editor editor) {
        if (!name.isName() && !name.is("range")) {
            return;
        }
        Span brackets = name.next().brackets();
        boolean isMethod = name.follows(".") && name.is(METHODS);
        if (name.precedes("[") && (isMethod || name.is("len", "range"))) {
            editor.rewrite(COMMON, brackets, "(" + brackets.inside().text() + ")");
        } else if (isMethod && !name.precedes("(", "=")) {
            editor.append(COMMON, name, "()");
        } else if (name.precedes("(") && name.is("length") && !editor.syntax().isIndented()) {
            editor.rewrite(COMMON, brackets, "");
        } else if (name.precedes("(") && isParameter(name, editor.member())) {
            editor.rewrite(COMMON, brackets, "[" + brackets.inside().text() + "]");
        }
    }

    private static boolean isParameter(Span name, Statement function) {
        return !name.follows(".")
                && function.header().tokens().anyMatch(each -> each.is(name.text()) && each.follows("(", ","));
    }

    /** An inner variable hides an outer one of the same name. It gets another name, and so do some of the uses. */
    static void unshadow(Statement inner, Editor editor) {
        if (inner.isSimple()) {
            return;
        }
        boundIn(inner)
                .filter(name -> inner.ancestors().flatMap(NameEdits::boundIn).anyMatch(outer -> outer.is(name.text())))
                .forEach(name -> {
                    Map<Boolean, List<Span>> uses = inner.span()
                            .tokens()
                            .filter(use -> use.is(name.text()) && !use.follows("."))
                            .collect(Collectors.partitioningBy(
                                    use -> inner.header().contains(use) && !use.follows("[")));
                    List<Span> either = uses.getOrDefault(false, List.of());
                    for (int chosen = 0; either.size() <= MAX_SHADOWED && chosen < (1 << either.size()) - 1; chosen++) {
                        BitSet renamed = BitSet.valueOf(new long[] {chosen});
                        Change[] changes = Stream.concat(
                                        uses.getOrDefault(true, List.of()).stream(),
                                        renamed.stream().mapToObj(either::get))
                                .map(use -> Change.replace(use, name.text() + "2"))
                                .toArray(Change[]::new);
                        editor.alone().offer(OCCASIONAL, name, changes);
                    }
                });
    }

    /** The variables that a loop or an {@code if let} introduces. */
    private static Stream<Span> boundIn(Statement statement) {
        Span header = statement.header();
        boolean binds = statement.is("for") || (statement.isTest() && header.has("let"));
        return header.tokens()
                .takeWhile(token -> binds && !token.is("=", ":=", "in", "of", ":", ";"))
                .filter(token -> token.isName()
                        && !token.is("_")
                        && !token.precedes("(")
                        && !token.next().isName());
    }
}
