package dev.rooksight.text;

import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import dev.rooksight.text.Item.Cluster;
import dev.rooksight.text.Item.Setting;
import dev.rooksight.text.Item.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * An open bracket, which turns the text between its commas into items. Beside a quoted value or a
 * row, bare words are the language's ceremony ({@code new char[]}, {@code .to_string()}). Alone, they
 * are values themselves.
 */
final class Bracket {
    /** The opener of the bracket that stands for the text outside all others. */
    static final int OUTSIDE = 0;

    final int opener;
    final long line;
    final Lead lead;

    /** Whether it opened behind a comment mark. */
    final boolean commented;

    /** Whether it hangs on the value before it, as in {@code "..R.".split("")}. */
    final boolean suffix;

    final List<Item> items = new ArrayList<>();

    /** The bare text since the last comma or item. */
    final StringBuilder words = new StringBuilder();

    /** Whether its rows are statements, which a line with no row brings to an end. */
    boolean statements;

    /** Whether words follow an item, as in {@code ['B', 'p'].includes(c)}. */
    boolean trailed;

    boolean heldBoard;

    /** Whether it broke a limit, so that the rest of it is only passed over. */
    boolean refused;

    /** The line of an item behind a comment mark; 0 if there is none. */
    long commentedItem;

    private boolean fieldFilled;
    private boolean fieldKeyed;
    private boolean plainValues = true;
    private int fieldStart;

    Bracket(int opener, long line, Lead lead, boolean commented, boolean suffix) {
        this.opener = opener;
        this.line = line;
        this.lead = lead;
        this.commented = commented;
        this.suffix = suffix;
        statements = opener == OUTSIDE;
    }

    void addText(char c) {
        if (words.length() == 4 * Judge.MAX_SIDE) {
            addWords();
        }
        if (c != ' ' || words.length() > 0 || fieldFilled) {
            words.append(c);
        }
    }

    /** Says that the field is a key's value, and so no row or cell of this bracket. */
    void addKey(String key) {
        fieldKeyed = true;
        fieldFilled = true;
        words.append(key);
    }

    boolean isKeyed() {
        return fieldKeyed;
    }

    /** Whether a bracket that opens now hangs on an item. */
    boolean takesSuffix() {
        return fieldFilled && !fieldKeyed && words.indexOf(".") == 0 && words.indexOf(" ") < 0;
    }

    void add(Item item) {
        fillField();
        plainValues &= item instanceof Value value && value.text().length() <= 1;
        if (item instanceof Cluster cluster && cluster.setting() == Setting.STATEMENT) {
            statements = true;
        }
        if (!fieldKeyed) {
            keep(item);
        }
    }

    /** Says that the field holds something that is no item, such as a board. */
    void fillField() {
        fieldFilled = true;
        words.setLength(0);
    }

    private void keep(Item item) {
        if (!refused && items.size() <= Judge.MAX_SIDE && !(statements && item instanceof Value)) {
            items.add(item);
        }
    }

    /** Ends a field at a comma, a semicolon or the closing bracket. */
    void endField(int separator) {
        boolean blank = words.toString().trim().isEmpty();
        if (fieldFilled) {
            trailed |= !blank;
        } else if (!blank) {
            addWords();
        } else if (plainValues && (separator == ',' || endsInBlanks())) {
            keep(Value.of("", false, line));
        }
        // MATLAB parts rows by semicolons, where OCaml parts cells.
        boolean sectioned = fieldStart > 0 && items.get(0) instanceof Cluster;
        if ((separator == ';' || (separator != ',' && sectioned)) && items.size() - fieldStart > 1) {
            gatherSection();
        }
        fieldStart = separator == ';' ? items.size() : fieldStart;
        words.setLength(0);
        fieldFilled = false;
        fieldKeyed = false;
    }

    /** Whether a last blank field is a cell, and not just the gap after a trailing comma. */
    private boolean endsInBlanks() {
        for (Item item : items) {
            if (item instanceof Value value && value.text().isEmpty() && !value.firm()) {
                return true;
            }
        }
        return false;
    }

    private void gatherSection() {
        List<Item> section = items.subList(fieldStart, items.size());
        Row row = new Row(section.get(0).line());
        for (Item item : section) {
            if (!(item instanceof Value value) || value.text().length() > 1 || !value.firm()) {
                return;
            }
            value.addTo(row);
        }
        section.clear();
        items.add(new Cluster(row, true, Setting.LISTED));
    }

    /** Bare values may be parted by spaces, and carry a sigil: Lisp's #\p, Ruby's ?p, Erlang's $p. */
    private void addWords() {
        String text = words.toString();
        words.setLength(0);
        for (int from = 0, to; from < text.length() && !statements; from = to + 1) {
            to = text.indexOf(' ', from) < 0 ? text.length() : text.indexOf(' ', from);
            boolean sigil = to - from == 2 && Line.isOneOf(text.charAt(from), "#?$:@");
            String word = text.substring(sigil ? from + 1 : from, to);
            if (!word.isEmpty() && !(items.isEmpty() && to < text.length() && Lead.isSequence(word))) {
                keep(Value.of(word, false, line));
            }
        }
    }

    void clear() {
        items.clear();
        fieldStart = 0;
        trailed = false;
        commentedItem = 0;
    }
}
