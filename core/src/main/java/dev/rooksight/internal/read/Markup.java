package dev.rooksight.internal.read;

import static dev.rooksight.internal.read.Text.isOneOf;

import dev.rooksight.internal.Cells;
import java.util.List;
import java.util.function.Consumer;

/**
 * Sees through HTML, Markdown, escapes, terminal colours and typography. What comes out has ASCII for
 * every cell, quote, bracket and frame, so the scanners know one spelling of each.
 */
final class Markup {
    /** Each text, and after it what it stands for. An escaped &lt; opens no tag, so it is made plain last. */
    private static final List<String> REPLACEMENTS = Text.split("""
            &amp;=&=&amp;=&=&quot;="=&apos;='=&lt;=＜=&gt;=＞=&nbsp;= =&ensp;= =&emsp;= =&ldquo;="=&rdquo;="=&lsquo;='=\
            &rsquo;='=&middot;=.=&hellip;=...=…=...=&period;=.=&comma;=,=&lbrack;=[=&rbrack;=]=&lsqb;=[=&rsqb;=]=\
            &lbrace;={=&rbrace;=}=&sol;=/=&vert;=|=%20= =%22="=%2F=/=%2f=/=**=""", "=");

    /** Pairs of a character and the ASCII that it stands for. */
    private static final String LOOKALIKES =
            "`\"“\"”\"„\"«\"»\"″\"「\"」\"‘'’'‚'′'´'、,【[】]–-—-−-•*¦|│|┃|║|┆|┇|┊|┋|╎|╏|\u202F \u3000 \205\n\u2028\n\u2029\n";

    private static final String INVISIBLE = "\uFEFF\u00AD\uFE0E\uFE0F\u2060\u200B\u200C\u200D\u200E\u200F";

    private final Consumer<Line> next;
    private final StringBuilder plain = new StringBuilder();
    private boolean startsLine = true;
    private boolean inTableRow;
    private boolean blockEnded;

    Markup(Consumer<Line> next) {
        this.next = next;
    }

    /** Whether a line is held back: an HTML table's row may span several. */
    boolean isOpen() {
        return inTableRow;
    }

    /** Passes on the lines that this one holds: {@code <br>} and {@code \n} make several. */
    void pass(Line raw) {
        String text = raw.text();
        for (int i = 0; i < REPLACEMENTS.size() && Text.containsAny(text, "&", "%", "*", "…"); i += 2) {
            text = text.replace(REPLACEMENTS.get(i), REPLACEMENTS.get(i + 1));
        }
        Line line = new Line(text, raw.number(), raw.first(), raw.last());
        blockEnded = false;
        for (int at = 0; at < text.length(); ) {
            at = switch (line.at(at)) {
                case '<' -> tag(line, at);
                case '&' -> numericEntity(line, at);
                case '\\' -> escape(line, line.skip(at, "\\"));
                case '\033' -> line.has(at + 1, "[") ? line.skip(at + 2, Text.DIGITS + ";") + 1 : at + 1;
                default -> put(line.at(at), at + 1);
            };
        }
        int from = 0;
        for (int end = plain.indexOf("\n"); end >= 0; from = end + 1, end = plain.indexOf("\n", from)) {
            emit(plain.substring(from, end), line.number(), true);
        }
        plain.delete(0, from);
        inTableRow &= line.last() && plain.length() <= Lines.MAX_PIECE;
        // A break at the end of a line is one line end, not two.
        if (!inTableRow && !((from > 0 || blockEnded) && line.last() && isLineBlank())) {
            emit(plain.toString(), line.number(), line.last());
        }
        plain.setLength(inTableRow ? plain.length() : 0);
    }

    private void emit(String text, long number, boolean last) {
        next.accept(new Line(text, number, startsLine, last));
        startsLine = last;
    }

    private boolean isLineBlank() {
        return plain.substring(plain.lastIndexOf("\n") + 1).trim().isEmpty();
    }

    private int tag(Line line, int at) {
        int end = line.find(at + 1, "<>");
        String name = Text.lowerCase(line.text().substring(at + 1, line.find(Math.min(at + 2, end), " /<>")));
        boolean named = Cells.isLetter(line.at(line.skip(at + 1, "/")))
                && Text.count(name, Text::isWordPart) >= name.length() - 1;
        // Some chess programs draw a black piece as |<P>|.
        if (!named || line.at(end) != '>' || (line.at(at - 1) == '|' && line.has(at + 2, ">|"))) {
            return put('<', at + 1);
        }
        switch (name) {
            case "td", "th" -> plain.append("| ");
            case "br", "/table" -> plain.append('\n');
            case "/tr" -> plain.append(inTableRow ? "|" : "");
            default -> {}
        }
        // A table that holds a listing is mere layout; a cell's own paragraph is not a line.
        if ((inTableRow ? " tr /tr pre br " : " tr /tr pre /pre /p /div /li /h1 /h2 /h3 /h4 ")
                .contains(" " + name + " ")) {
            plain.append(isLineBlank() ? "" : "\n");
            blockEnded = true;
            inTableRow = name.equals("tr");
        }
        return end + 1;
    }

    private int numericEntity(Line line, int at) {
        boolean hex = line.has(at, "&#x", "&#X");
        int end = line.skip(at + 3, Text.DIGITS + "abcdefABCDEF");
        int c = line.has(at, "&#") && line.at(end) == ';' ? number(line, at + (hex ? 3 : 2), end, hex ? 16 : 10) : -1;
        return c < 0 ? put('&', at + 1) : put(c, end + 1);
    }

    /** @param at is after the backslashes, of which each level of quoting adds more */
    private int escape(Line line, int at) {
        int c = line.at(at);
        int end = at + (c == 'u' ? 5 : c == 'x' ? 3 : 1);
        int code = c == 't' ? '\t' : number(line, at + 1, end, 16);
        // After a sigil a backslash only quotes the letter, as in #\n for a knight.
        if (c == 'n' && !(line.at(at - 2) == '#' && isOneOf(line.at(end), " )"))) {
            // "...\n" + at the end of a line of code is one line end, not two.
            return line.skip(end, " \"'+,;)\\") == line.length() && line.last() ? end : put('\n', end);
        }
        return code >= 0 ? put(code, end) : line.has(at, "r\\") ? end : at;
    }

    /** -1 unless there are one to six digits. */
    private static int number(Line line, int from, int to, int radix) {
        boolean digits =
                from < to && to - from <= 6 && line.skip(from, Text.DIGITS + (radix > 10 ? "abcdefABCDEF" : "")) >= to;
        return digits ? Integer.parseInt(line.text().substring(from, to), radix) : -1;
    }

    /** Writes a character in its plainest form, and returns the index given. */
    private int put(int c, int next) {
        if ((c >= ' ' && c < 0x7F && c != '`') || c == '\t' || c == '\n') {
            plain.append((char) c);
        } else if (isOneOf(c, LOOKALIKES)) {
            plain.append(LOOKALIKES.charAt(LOOKALIKES.indexOf(c) + 1));
        } else if (Cells.isCell(c)) {
            plain.append((char) Cells.of(c));
        } else if (c <= 0xA0 || (c >= 0x2000 && c <= 0x200A)) {
            plain.append(' ');
        } else if (!isOneOf(c, INVISIBLE)) {
            // Full-width ASCII, and box drawing.
            plain.append(
                    (char) (c >= '！' && c <= '～' ? c - '！' + '!' : c >= '─' && c <= '╿' ? '-' : Math.min(c, 0xFFFD)));
        }
        return next;
    }
}
