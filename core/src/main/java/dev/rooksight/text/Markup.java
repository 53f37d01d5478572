package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The second stage of reading: sees through HTML, Markdown, escapes, terminal colours and typography.
 * What comes out has ASCII for every cell, quote, bracket and frame, so later stages know one
 * spelling of each. Most lines have none of this, and never come here.
 */
final class Markup {
    private static final int ESCAPE = 0x1B;

    /** Pairs of a character and the ASCII that it stands for. */
    private static final String LOOKALIKES = "`\"“\"”\"„\"«\"»\"″\"「\"」\"‘'’'‚'′'´'、,【[】]–-—-−-¦|•*";

    private static final String BOX_VERTICALS = "│┃║┆┇┊┋╎╏";

    /** Pairs of an entity's name and its character. */
    private static final String[] ENTITIES = {
        "quot", "\"", "apos", "'", "amp", "&", "lt", "<", "gt", ">", "nbsp", " ", "ensp", " ", "emsp", " ", "ldquo",
        "“", "rdquo", "”", "lsquo", "‘", "rsquo", "’", "middot", "·", "hellip", "…", "period", ".", "comma", ",",
        "lbrack", "[", "rbrack", "]", "lsqb", "[", "rsqb", "]", "lbrace", "{", "rbrace", "}", "sol", "/", "vert", "|"
    };

    private final Consumer<Line> next;
    private final Line plain = new Line();
    private Line raw = plain;
    private boolean broken;
    private boolean inTableRow;

    Markup(Consumer<Line> next) {
        this.next = next;
        plain.bytes = new byte[256];
    }

    static boolean mayStartWith(int b) {
        return (b < ' ' && b != '\t') || b >= 0x7F || Line.isOneOf(b, "<&\\%*`");
    }

    /** Whether even a line with no markup must come here: an HTML table's row may span lines. */
    boolean isOpen() {
        return inTableRow;
    }

    /** Passes on the lines that this one holds: {@code <br>} and {@code \n} make several. */
    void pass(Line line) {
        raw = line;
        broken = false;
        plain.first = line.first;
        for (int index = line.start; index < line.end; ) {
            int b = line.at(index);
            index = switch (b) {
                case '<' -> tag(index);
                case '&' -> entity(index);
                case '\\' -> escape(index);
                case '%' -> put(index, line.has(index, "%20") ? ' ' : isEncodedSlash(index) ? '/' : -1, 3);
                case '*' -> line.has(index, "**") && !line.has(index - 1, "/") ? bold(index) : put(index, b, 1);
                case ESCAPE -> line.has(index + 1, "[") ? line.skip(index + 2, "0123456789;") + 1 : index + 1;
                default -> b < 0x80 ? put(index, b, 1) : decode(index);
            };
        }
        if (plain.end > Lines.MAX_PIECE || !line.last) {
            inTableRow = false;
        }
        if (!inTableRow && (!broken || !isBlank() || !line.last)) {
            emit(line.last);
        }
    }

    private boolean isEncodedSlash(int index) {
        return raw.has(index, "%2F") || raw.has(index, "%2f");
    }

    /** Drops Markdown's two stars; a longer run of them is a frame. */
    private int bold(int index) {
        int after = raw.skip(index, "*");
        return after == index + 2 && raw.at(index - 1) != '*' ? after : put(index, '*', 1);
    }

    private int tag(int index) {
        int from = raw.has(index, "</") ? index + 2 : index + 1;
        StringBuilder name = new StringBuilder(raw.has(index, "</") ? "/" : "");
        int at = from;
        while (Cells.isLetter(raw.at(at)) || (at > from && Cells.isDigit(raw.at(at)))) {
            name.append(Cells.lowerCase(raw.at(at++)));
        }
        if (at == from || !Line.isOneOf(raw.at(at), " />")) {
            return put(index, '<', 1);
        }
        while (at < raw.end && raw.at(at) != '>' && raw.at(at) != '<') {
            at++;
        }
        // Some chess programs draw a black piece as |<P>|.
        if (raw.at(at) != '>' || (raw.at(index - 1) == '|' && raw.has(index + 2, ">|"))) {
            return put(index, '<', 1);
        }
        switch (name.toString()) {
            case "br" -> {
                inTableRow = false;
                emit(true);
            }
            case "td", "th" -> put("| ");
            case "/tr" -> {
                put(inTableRow ? "|" : "");
                inTableRow = false;
                endBlock();
            }
            case "/table" -> emit(true);
            case "tr", "pre", "/pre", "/p", "/div", "/li", "/h1", "/h2", "/h3", "/h4" -> {
                // A table that holds a listing is mere layout; a cell's own paragraph is not a line.
                boolean row = name.toString().equals("tr");
                if (!inTableRow || row || name.toString().equals("pre")) {
                    endBlock();
                    inTableRow = row;
                }
            }
            default -> {}
        }
        return at + 1;
    }

    private int entity(int index) {
        int from = index + 1;
        while (raw.has(from, "amp;")) {
            from += 4;
        }
        int end = from;
        while (end < from + 8 && end < raw.end && raw.at(end) != ';') {
            end++;
        }
        int c = -1;
        if (raw.has(from, "#") && raw.at(end) == ';') {
            boolean hex = Cells.lowerCase(raw.at(from + 1)) == 'x';
            c = number(from + (hex ? 2 : 1), end, hex ? 16 : 10);
        }
        for (int i = 0; i < ENTITIES.length; i += 2) {
            if (end - from == ENTITIES[i].length() && raw.has(from, ENTITIES[i])) {
                c = ENTITIES[i + 1].charAt(0);
            }
        }
        return c < 0 ? put(index, '&', from - index) : put(index, c, end + 1 - index);
    }

    private int escape(int index) {
        int at = raw.skip(index, "\\");
        int c = raw.at(at);
        int digits = c == 'u' ? 4 : c == 'x' ? 2 : 0;
        int code = digits == 0 ? -1 : number(at + 1, at + 1 + digits, 16);
        if (code >= 0) {
            return put(at, code, 1 + digits);
        }
        // Lisp writes the black knight #\n.
        if (c == 'n' && !(raw.at(index - 1) == '#' && Line.isOneOf(raw.at(at + 1), " )"))) {
            // "...\n" + at the end of a line of code is one line end, not two.
            return raw.skip(at + 1, " \"'+,;)\\") == raw.end && raw.last ? at + 1 : put(at, '\n', 1);
        }
        if (c == 't') {
            return put(at, '\t', 1);
        }
        return c == 'r' && raw.has(at + 1, "\\") ? at + 1 : at;
    }

    private int number(int from, int to, int radix) {
        int value = from < to ? 0 : -1;
        for (int index = from; index < to && value >= 0; index++) {
            int digit = "0123456789abcdef".indexOf(Cells.lowerCase(raw.at(index)));
            value = digit < 0 || digit >= radix ? -1 : value * radix + digit;
        }
        return value;
    }

    /** One UTF-8 character. A lone Latin-1 middle dot or hard space is taken for what it is. */
    private int decode(int index) {
        int b = raw.at(index);
        int length = b >= 0xF0 ? 4 : b >= 0xE0 ? 3 : b >= 0xC2 ? 2 : 0;
        int c = b & (0xFF >> (length + 1));
        for (int i = 1; i < length; i++) {
            if ((raw.at(index + i) & 0xC0) != 0x80) {
                return put(index, 0xFFFD, 1);
            }
            c = c << 6 | (raw.at(index + i) & 0x3F);
        }
        return length == 0 ? put(index, b == '·' || b == 0xA0 ? b : 0xFFFD, 1) : put(index, c, length);
    }

    /** Writes the character that some raw bytes stand for, or for -1 the first byte as it is. */
    private int put(int index, int c, int length) {
        if (c < 0) {
            return put(index, raw.at(index), 1);
        }
        if (c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029) {
            emit(true);
        } else if (c == '…') {
            put("...");
        } else if (!isInvisible(c)) {
            put(plainly(c));
        }
        return index + length;
    }

    private static boolean isInvisible(int c) {
        return c == 0xFEFF || c == 0xAD || c == 0xFE0E || c == 0xFE0F || c == 0x2060 || (c >= 0x200B && c <= 0x200F);
    }

    private static int plainly(int c) {
        if (c < 0x7F && c != '`') {
            return c < ' ' && c != '\t' ? ' ' : c;
        }
        if (Cells.isCell(c)) {
            return Cells.of(c);
        }
        if ((c <= 0xA0 && c != '`') || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000) {
            return ' ';
        }
        if (c >= '！' && c <= '～') {
            return c - '！' + '!';
        }
        if (c >= '─' && c <= '╿') {
            return Line.isOneOf(c, BOX_VERTICALS) ? '|' : '-';
        }
        int lookalike = c > 0xFFFF ? -1 : LOOKALIKES.indexOf(c);
        return lookalike >= 0 ? LOOKALIKES.charAt(lookalike + 1) : c > 0xFFFF ? 0xFFFD : c;
    }

    private void put(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
    }

    private void put(int c) {
        if (plain.end + 3 > plain.bytes.length) {
            plain.bytes = Arrays.copyOf(plain.bytes, 2 * plain.bytes.length);
        }
        plain.end = encode(c, plain.bytes, plain.end);
    }

    /** Writes a 16-bit character as UTF-8, and returns the index after it. */
    static int encode(int c, byte[] into, int at) {
        if (c >= 0x800) {
            into[at++] = (byte) (0xE0 | c >> 12);
            into[at++] = (byte) (0x80 | (c >> 6 & 0x3F));
        } else if (c >= 0x80) {
            into[at++] = (byte) (0xC0 | c >> 6);
        }
        into[at] = (byte) (c < 0x80 ? c : 0x80 | (c & 0x3F));
        return at + 1;
    }

    private boolean isBlank() {
        return plain.skipSpace(0) == plain.end;
    }

    private void endBlock() {
        if (!isBlank()) {
            emit(true);
        }
        broken = true;
    }

    private void emit(boolean last) {
        plain.number = raw.number;
        plain.last = last;
        next.accept(plain);
        plain.first = last;
        plain.end = 0;
        broken = true;
    }
}
