package dev.rooksight.run.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text in a language with braces. Searches skip its comments and strings, and removals keep its lines and offsets.
 *
 * @param notCode matches the language's comments and strings
 * @param bare the text with those blanked
 */
public record Code(String text, Pattern notCode, String bare) {
    private static final String COMMENT = "//[^\n]*+|/\\*.*?(?:\\*/|\\z)";
    private static final String TEXT_BLOCK = "\"\"\"[ \t]*\n(?:\\\\.|[^\"\\\\]++|\"(?!\"\"))*+\"\"\"";
    private static final String RAW_STRING = "\\b(?:u8|[uUL])?R\"([^\\s()\\\\]{0,16})\\(.*?\\)\\1\"";
    private static final String STRING = "\"(?:\\\\.|[^\"\\\\\n]++)*+\"?|'(?:\\\\.\\w*|.)'";
    private static final String DIRECTIVE = "(?m:^[ \t]*#(?:\\\\\n|[^\n])*+)";

    public static final Pattern LIKE_C =
            Pattern.compile(String.join("|", COMMENT, TEXT_BLOCK, RAW_STRING, STRING, DIRECTIVE), Pattern.DOTALL);

    private static final Pattern NAME = Pattern.compile("(?U)[\\w$]+");

    /** A match, and the starts of the blocks around it, the outermost first. */
    public record Nested(MatchResult match, List<MatchResult> blocks) {
        /** The header of the innermost block, if it is one with a name. */
        public Optional<MatchResult> parent() {
            return blocks.stream()
                    .reduce((outer, inner) -> inner)
                    .filter(block -> block.group().length() > 1);
        }
    }

    public Code(String text, Pattern notCode) {
        this(text, notCode, WorkLimit.matcher(notCode, text).replaceAll(found -> blank(found.group())));
    }

    /** Java, JavaScript, C or C++. A preprocessor's lines are not code. */
    public Code(String text) {
        this(text, LIKE_C);
    }

    public Stream<MatchResult> find(Pattern wanted) {
        return WorkLimit.matcher(wanted, bare).results();
    }

    public boolean has(Pattern wanted) {
        return WorkLimit.matcher(wanted, bare).find();
    }

    /** The header matches the start of a block with a name, up to its brace. Other blocks start at the brace. */
    public Stream<Nested> findNested(Pattern wanted, String header) {
        Deque<MatchResult> open = new ArrayDeque<>();
        Matcher brace = WorkLimit.matcher(Pattern.compile(header + "|[{}]"), bare);
        boolean[] hasBrace = {brace.find()};
        // Each is made only when it is asked for, since all their lists of blocks together may not fit the heap.
        return find(wanted).map(found -> {
            for (; hasBrace[0] && brace.end() <= found.start(); hasBrace[0] = brace.find()) {
                // What follows a stray brace is not at the top level, so that brace stays open.
                if (brace.group().equals("}") && !open.isEmpty()) {
                    open.removeLast();
                } else {
                    open.addLast(brace.toMatchResult());
                }
            }
            WorkLimit.spend(open.size());
            return new Nested(found, List.copyOf(open));
        });
    }

    public Stream<MatchResult> topLevel(Pattern wanted) {
        return findNested(wanted, "\\{").filter(found -> found.blocks.isEmpty()).map(Nested::match);
    }

    /** In Java, C and C++ a definition has a type before the name, and no semicolon straight after the parameters. */
    public Stream<MatchResult> definitionsWithType(String method) {
        return find(Pattern.compile("(?<=[\\w\\]*&>])(?<!return|assert|else|->)(?:\\s++|(?<=[*&>]))(\\w+::)*+"
                + Source.anyCase(method) + "\\s*\\((?![^()]*\\)[\\w\\s]*;)"));
    }

    public int lineAt(int offset) {
        WorkLimit.spend(offset);
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    /** Whether the text between these offsets is partly on this line. */
    public boolean spans(int start, int end, int line) {
        return line >= lineAt(start) && line <= lineAt(end);
    }

    /** How many braces are left open; negative if too many are closed. */
    public int unclosed() {
        return bare.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
    }

    /** Just past the brace that closes the next block. If none does, the block is taken to be empty. */
    public int blockEnd(int from) {
        for (int at = from, depth = 0; at < bare.length(); at++) {
            WorkLimit.spend(1);
            depth += bare.charAt(at) == '{' ? 1 : 0;
            if (bare.charAt(at) == '}' && --depth == 0) {
                return at + 1;
            }
        }
        return from;
    }

    public Code insert(int offset, String more) {
        return new Code(text.substring(0, offset) + more + text.substring(offset), notCode);
    }

    /** Adds a suffix to these names wherever they are code. */
    public String withSuffix(Set<String> names, String suffix) {
        StringBuilder renamed = new StringBuilder();
        int from = 0;
        for (Matcher name = NAME.matcher(bare); name.find(); ) {
            if (names.contains(name.group())) {
                renamed.append(text, from, name.end()).append(suffix);
                from = name.end();
            }
        }
        return renamed.append(text, from, text.length()).toString();
    }

    public Code append(String more) {
        return insert(text.length(), more);
    }

    public Code without(Stream<MatchResult> unwanted) {
        StringBuilder kept = new StringBuilder(text);
        unwanted.forEach(found -> blank(kept, found.start(), found.end()));
        return withText(kept.toString());
    }

    /** Each goes from where the pattern matches to its closing brace. */
    public Code withoutBlocks(Pattern start) {
        StringBuilder kept = new StringBuilder(text);
        find(start).forEach(found -> blank(kept, found.start(), blockEnd(found.start())));
        return withText(kept.toString());
    }

    /** Finding the comments and strings is slow, and a search does it for hundreds of versions. */
    private Code withText(String changed) {
        return changed.equals(text) ? this : new Code(changed, notCode);
    }

    public Stream<MatchResult> comments() {
        return WorkLimit.matcher(notCode, text)
                .results()
                .filter(found -> "/#".indexOf(text.charAt(found.start())) >= 0);
    }

    public Code withoutComments() {
        return without(comments());
    }

    /** Spaces in place of all but the line ends. */
    public static String blank(String text) {
        StringBuilder blank = new StringBuilder(text);
        blank(blank, 0, text.length());
        return blank.toString();
    }

    private static void blank(StringBuilder text, int start, int end) {
        WorkLimit.spend(end - start);
        for (int at = start; at < end; at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }
}
