package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.text.Item.Setting;

/**
 * What the words before a bracket say about it. A board of any size is known by its cells; these hints
 * only tell {@code [["R"]]} and other tiny boards from code such as {@code print(row.index("R"))}.
 *
 * @param literal whether the bracket writes a list, and is not a call, an index or a test
 * @param attached whether it touches a name
 * @param announced whether it starts its line or is called a board
 */
record Lead(boolean literal, boolean attached, boolean announced, Setting setting) {
    static final Lead NOTHING = new Lead(true, false, false, Setting.LISTED);

    /** Parts of the names that languages give to sequences. */
    private static final String[] SEQUENCES = {"array", "list", "vec", "seq", "tuple", "slice", "[]", "%w"};

    static Lead of(CharSequence before, int opener, boolean startsLine) {
        StringBuilder lower = new StringBuilder(" ");
        boolean letters = false;
        for (int i = Math.max(0, before.length() - 80); i < before.length(); i++) {
            lower.append(Cells.lowerCase(before.charAt(i)));
            letters |= Cells.isLetter(before.charAt(i)) || Cells.isDigit(before.charAt(i));
        }
        String words = lower.toString();
        char last = words.charAt(words.length() - 1);
        boolean attached = Cells.isLetter(last) || Cells.isDigit(last) || Line.isOneOf(last, "]>_");
        String name = words.substring(words.lastIndexOf(' ') + 1);
        String trimmed = " " + words.trim();
        boolean test = trimmed.endsWith(" in") || trimmed.endsWith(" of") || trimmed.endsWith("==");
        boolean sequence = name.equals("c") || name.equals("w") || (isSequence(name) && !name.endsWith("[]"));
        boolean literal = !test && (!attached || opener == '{' || sequence);
        Setting setting = Setting.LOOSE;
        if (words.contains("=") && !test) {
            setting = Setting.STATEMENT;
        } else if (literal && (!letters || sequence || isSequence(words))) {
            setting = Setting.LISTED;
        }
        return new Lead(literal, attached, startsLine || words.contains("board"), setting);
    }

    static boolean isSequence(String words) {
        for (String sequence : SEQUENCES) {
            if (words.contains(sequence)) {
                return true;
            }
        }
        return false;
    }
}
