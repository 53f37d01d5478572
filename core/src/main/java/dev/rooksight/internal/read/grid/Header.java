package dev.rooksight.internal.read.grid;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.read.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line that names a grid's columns, such as {@code a b c}, {@code 0,1,2} or {@code Rank|a|b|c}.
 *
 * @param files how many file letters it has, negative if they run backwards; 0 if it has anything else
 */
record Header(int columns, int files) {
    /** Null if the text is no header. */
    static @Nullable Header of(String text) {
        List<String> words = Text.words(Text.lowerCase(text), GridLine.SPACING);
        int files = fileLetters(words);
        if (files != 0) {
            return new Header(Math.abs(files), files);
        } else if (countsUp(words)) {
            return new Header(words.size(), 0);
        }
        // The first word may name the column of labels.
        List<String> rest = words.subList(Math.min(1, words.size()), words.size());
        return rest.size() > 2 && (countsUp(rest) || fileLetters(rest) != 0) ? new Header(rest.size(), 0) : null;
    }

    private static int fileLetters(List<String> words) {
        int count = words.size() == 1 ? words.get(0).length() : words.size();
        int forwards = 0;
        int backwards = 0;
        for (int i = 0; i < count && i == Math.max(forwards, backwards); i++) {
            String name = words.size() == 1 ? words.get(0).substring(i, i + 1) : words.get(i);
            forwards += name.equals(Cells.fileName(i)) ? 1 : 0;
            backwards += name.equals(Cells.fileName(count - 1 - i)) ? 1 : 0;
        }
        return forwards == count ? count : backwards == count ? -count : 0;
    }

    /** Whether the words are 0, 1, 2… or 1, 2, 3…, perhaps each after the same name, as in V1, V2, V3. */
    private static boolean countsUp(List<String> words) {
        if (words.size() < 2) {
            return false;
        }
        String first = words.get(0);
        String name = first.substring(0, first.length() - 1);
        int start = first.endsWith("0") ? 0 : 1;
        for (int i = 0; i < words.size(); i++) {
            if (!words.get(i).equals(name + (start + i))) {
                return false;
            }
        }
        return true;
    }
}
