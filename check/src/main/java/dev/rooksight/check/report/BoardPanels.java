package dev.rooksight.check.report;

import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.PawnMap;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The board with its right walk, and the pawn map: side by side where they fit, or else one under the other. */
final class BoardPanels {
    private static final int MAP_COLUMN = 34;
    private static final int KEY_WIDTH = 80 - MAP_COLUMN;

    private BoardPanels() {}

    static List<String> of(BoardReport shown, Verdict verdict, boolean colour) {
        Explanation explanation = Explanation.of(shown.board(), shown.rules());
        List<String> lines = new ArrayList<>();
        lines.add(
                verdict == Verdict.PASS
                        ? "The board:"
                        : shown.smallest() ? "A smallest failing board:" : "The failing board:");
        if (!explanation.isDrawable()) {
            lines.add("Too large to draw. Its FEN is " + shown.board());
            return lines;
        }
        explanation.drawing(colour).lines().filter(line -> !line.isEmpty()).forEach(lines::add);
        List<String> map = shown.map().isWorthShowing() ? map(shown.map(), colour) : List.of();
        if (shown.board().width() > 8 && !map.isEmpty()) {
            lines.add("");
            lines.addAll(map);
            return lines;
        }
        for (int index = 0; index < map.size(); index++) {
            // The map's key may run on past the board, or meet the board's own key.
            if (index == lines.size() || width(lines.get(index)) >= MAP_COLUMN) {
                lines.add(index, "");
            }
            lines.set(index, lines.get(index) + " ".repeat(MAP_COLUMN - width(lines.get(index))) + map.get(index));
        }
        return lines;
    }

    private static int width(String line) {
        return line.replaceAll("\033\\[[\\d;]*m", "").length();
    }

    private static List<String> map(PawnMap map, boolean colour) {
        List<String> rows = map.rows();
        int width = rows.get(0).length();
        String margin = width > 10 ? " " : "";
        List<String> lines = new ArrayList<>(List.of("Its answer, as one pawn tries each square:"));
        StringBuilder indexes = new StringBuilder();
        for (int column = 0; column < width; column++) {
            indexes.append(String.format(Locale.ROOT, width > 10 ? "%4s" : "%3s", "[" + column + "]"));
        }
        lines.add(indexes.toString());
        for (int row = 0; row < rows.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (char mark : rows.get(row).toCharArray()) {
                line.append(margin).append(paint(" " + mark + " ", 31, colour && "+-!".indexOf(mark) >= 0));
            }
            lines.add(line + " [" + row + "]");
        }
        String line = "";
        for (Map.Entry<Character, String> meaning : MapKey.of(map).entrySet()) {
            String entry = meaning.getKey() + " " + meaning.getValue() + "  ";
            if (line.length() + entry.length() > KEY_WIDTH) {
                lines.add(line.strip());
                line = "";
            }
            line += entry;
        }
        lines.add(line.strip());
        return lines;
    }

    static String paint(String text, int code, boolean colour) {
        return colour ? "\033[1;" + code + "m" + text + "\033[0m" : text;
    }
}
