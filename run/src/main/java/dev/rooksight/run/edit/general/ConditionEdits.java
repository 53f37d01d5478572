package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Condition;
import dev.rooksight.run.syntax.Span;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits of a condition that has several parts, or needs one more. */
final class ConditionEdits {
    private static final Pattern SEARCH = Pattern.compile("\\.(?i:\\w*index\\w*|r?find)\\(");

    private ConditionEdits() {}

    static void dropPart(Condition condition, Editor editor) {
        editor.replace(RARE, condition.span(), condition.left().text());
        editor.replace(RARE, condition.span(), condition.right().text());
    }

    /** An element is read before its index is tested. */
    static void readLast(Condition condition, Editor editor) {
        Span read = condition.left();
        if (read.mentions("[")) {
            Span rest = condition.rest();
            editor.rewrite(
                    COMMON,
                    read.through(rest),
                    rest.text() + " " + condition.operator().text() + " " + read.text());
        }
    }

    /** If both parts hold, they should count as two. */
    static void orToSum(Condition condition, Editor editor) {
        if (condition.isOr() && condition.operator().statement().isSimple()) {
            editor.replace(
                    OCCASIONAL,
                    condition.span(),
                    "(" + condition.left().text() + ") + (" + condition.right().text() + ")");
        }
    }

    /** {@code letter == 'a' or 'e'} is always true. */
    static void compareAgain(Condition condition, Editor editor) {
        Span alone = condition.right().firstToken();
        if (alone.isString() && !Comparison.isOperator(alone.next())) {
            Comparison.at(condition.left().lastToken().previous())
                    .map(earlier -> earlier.left().through(earlier.operator()))
                    .ifPresent(start -> editor.prefix(COMMON, alone, start.text() + " "));
        }
    }

    /** {@code a && b || c} was meant as {@code a && (b || c)}. */
    static void parenthesizeOr(Condition condition, Editor editor) {
        Span both = condition.span();
        if (condition.isOr() && (both.follows("&&", "and") || both.precedes("&&", "and"))) {
            editor.rewrite(COMMON, both, "(" + both.text() + ")");
        }
    }

    /** A search gives -1 if it finds nothing, so {@code at < text.indexOf(x)} is false when there is no x. */
    static void allowNotFound(Comparison comparison, Editor editor) {
        Span larger = comparison.isLess() ? comparison.right() : comparison.left();
        boolean isSearch = Stream.concat(Stream.of(larger), editor.variables().values(larger.text()))
                .map(Span::text)
                .anyMatch(SEARCH.asPredicate());
        if (comparison.isOrdering() && isSearch) {
            Span test = comparison.span();
            editor.rewrite(
                    OCCASIONAL,
                    test,
                    "(" + larger.text() + " < 0" + editor.syntax().or() + test.text() + ")");
        }
    }
}
