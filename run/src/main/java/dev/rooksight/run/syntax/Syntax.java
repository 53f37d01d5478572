package dev.rooksight.run.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The little that the search for faulty lines must be told of how a language is written.
 *
 * @param notCode matches its comments and strings
 * @param keywords the words that no solution uses for a variable: reserved ones, basic types, and a few of its library
 * @param length how to ask a list's length, with {@code %s} for the list
 * @param reversal how to reverse a sequence, with {@code %s} for it; empty if no expression can
 */
public record Syntax(Style style, Pattern notCode, Set<String> keywords, String length, String reversal) {
    /** How statements and blocks are written. */
    public enum Style {
        /** As in C: {@code if (a) b;}. */
        SEMICOLONS,
        /** As in JavaScript: {@code if (a) b}. A line's end may end a statement. */
        OPTIONAL_SEMICOLONS,
        /** As in Rust: {@code if a { b; }}. */
        BRACES_AND_SEMICOLONS,
        /** As in Go: {@code if a { b }}. */
        BRACES,
        /** As in Python. */
        INDENTATION
    }

    /** A set of the words that a text has between its white space. */
    public static Set<String> words(String text) {
        return Set.copyOf(List.of(text.strip().split("\\s+", -1)));
    }

    /** Whether a condition stands in parentheses, and a body may have no braces. */
    public boolean hasParentheses() {
        return style == Style.SEMICOLONS || style == Style.OPTIONAL_SEMICOLONS;
    }

    public boolean needsSemicolons() {
        return style == Style.SEMICOLONS || style == Style.BRACES_AND_SEMICOLONS;
    }

    public boolean isIndented() {
        return style == Style.INDENTATION;
    }

    /** Whether a variable or a result may have any type, and a name is looked up only when its line runs. */
    public boolean isDynamic() {
        return isIndented() || style == Style.OPTIONAL_SEMICOLONS;
    }

    public String truth(boolean value) {
        return isIndented() ? (value ? "True" : "False") : String.valueOf(value);
    }

    /** The operator, with a space on each side. */
    public String and() {
        return isIndented() ? " and " : " && ";
    }

    public String or() {
        return isIndented() ? " or " : " || ";
    }

    public String not(String condition) {
        return (isIndented() ? "not (" : "!(") + condition + ")";
    }

    /** None if a length is a variable named after its list, as in C, and this list has no plain name. */
    public Optional<String> lengthOf(String list) {
        boolean canBeSpelled = !length.matches("%s\\w+") || !list.endsWith("]");
        return canBeSpelled ? Optional.of(length.formatted(list)) : Optional.empty();
    }

    /** Such as {@code break;}. */
    public String statement(String text) {
        return needsSemicolons() || hasParentheses() ? text + ";" : text;
    }

    /** A statement that makes a new variable for a whole number. */
    public String declaration(String name, String value) {
        return statement(
                switch (style) {
                    case SEMICOLONS -> "int " + name + " = " + value;
                    case OPTIONAL_SEMICOLONS, BRACES_AND_SEMICOLONS -> "let " + name + " = " + value;
                    case BRACES -> name + " := " + value;
                    case INDENTATION -> name + " = " + value;
                });
    }

    /** An {@code if} around one statement, on one line. */
    public String ifStatement(String condition, String statement) {
        if (isIndented()) {
            return "if " + condition + ": " + statement;
        }
        return hasParentheses() ? "if (" + condition + ") " + statement : "if " + condition + " { " + statement + " }";
    }
}
