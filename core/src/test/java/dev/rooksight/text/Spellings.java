package dev.rooksight.text;

import dev.rooksight.Board;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes boards as people do, by mixing a notation, a layout, decoration and an encoding at random. */
final class Spellings {
    /** The whole, a row and a cell, each around an @; then what parts cells. No cell means a string a row. */
    private static final String[][] LITERALS = {
        {"[@]", "[@]", "\"@\"", ","},
        {"Input: board = [@]", "[@]", "\"@\"", ","},
        {"{\"board\": [@], \"expected\": 3}", "[@]", "\"@\"", ", "},
        {"assert Solution().numRookCaptures([@]) == 3", "[@]", "'@'", ", "},
        {"board = (@)", "(@)", "'@'", ", "},
        {"np.array([@], dtype='U1')", "[@]", "'@'", ", "},
        {"board = [@]", "list(\"@\")", "", ""},
        {"const board = [@].map(row => row.split(''));", "'@'", "", ""},
        {"let board = [@];", "\"@\".split(\"\")", "", ""},
        {"const board: string[][] = [@,];", "[...\"@\"]", "", ""},
        {"char[][] board = {@};", "{@}", "'@'", ", "},
        {"assertEquals(3, s.numRookCaptures(new char[][]{@}));", "new char[]{@}", "'@'", ","},
        {"char[][] board = {@};", "\"@\".toCharArray()", "", ""},
        {"var board = List.of(@);", "List.of(@)", "'@'", ", "},
        {"var board = new char[][] { @ };", "new[] { @ }", "'@'", ", "},
        {"char board[8][8] = {@};", "{@}", "'@'", ","},
        {"vector<vector<char>> board{@};", "vector<char>{@}", "'@'", ", "},
        {"board := [][]byte{@,}", "[]byte{@}", "'@'", ", "},
        {"board := [][]byte{@,}", "[]byte(\"@\")", "", ""},
        {"let board = vec![@];", "vec![@]", "'@'", ", "},
        {"let board = vec![@];", "vec![@]", "\"@\".to_string()", ", "},
        {"let board = [@];", "\"@\".chars().collect()", "", ""},
        {"val board = arrayOf(@)", "charArrayOf(@)", "'@'", ", "},
        {"val board = Array(@)", "Array(@)", "'@'", ", "},
        {"let board: [[Character]] = [@]", "[@]", "Character(\"@\")", ", "},
        {"$board = array(@);", "array(@)", "\"@\"", ", "},
        {"board = [@]", "%w[@]", "@", " "},
        {"board <- list(@)", "c(@)", "\"@\"", ", "},
        {"local board = {@}", "{@}", "\"@\"", ", "},
        {"(num-rook-captures '(@))", "(@)", "#\\@", " "},
        {"[@]", "[@]", "@", ","},
        {"[@]", "[@]", "@", ", "},
        {"[@]", "[@]", "@", " "},
        {"[@]", "[@]", "'@'", " "},
        {"@", "[@]", "\"@\"", ","},
        {"[@]", "\"@\"", "", ""},
    };

    private static final String[] MARKS = {
        "// ", "//", "/// ", "# ", " * ", "-- ", "; ", ";; ", "% ", "> ", "! ", "REM "
    };
    private static final String[] TITLES = {
        "Example 1:", "Here is my board (it's the rook's turn):", "## Board", "示例 1：", "Test #3 [edge case]"
    };
    private static final String[] ENDINGS = {"Output: 3", "Why is it 3? I don't see it.", "Expected: 2 (up, left)"};

    private final Random random;

    Spellings(Random random) {
        this.random = random;
    }

    String array(Board board) {
        String[] literal = pick(LITERALS);
        List<String> rows = new ArrayList<>();
        String cellBreak = random.nextInt(8) == 0 ? "\n    " : "";
        for (String row : rows(board, literal[2].length() > 1 ? pick("._·") : '.')) {
            List<String> cells = new ArrayList<>();
            row.chars().forEach(c -> cells.add(literal[2].replace('@', (char) c)));
            rows.add(literal[1].replace("@", literal[2].isEmpty() ? row : String.join(literal[3] + cellBreak, cells)));
        }
        String between =
                (literal[3].equals(" ") && !literal[1].startsWith("%") ? " " : ",") + pick("", " ", "\n", "\n  ");
        String margin = between.contains("\n") && random.nextBoolean() ? "\n" : "";
        String text = literal[0].replace("@", margin + String.join(between, rows) + margin);
        return switch (random.nextInt(10)) {
            case 0 -> text.replace("<", "&lt;").replace("\"", "&quot;").replace("'", "&#39;");
            case 1 -> text.replace("\"", "\\\"");
            case 2 -> text.replaceAll("\"([^\"]*)\"", "“$1”").replaceAll("'([^']*)'", "‘$1’");
            case 3 -> text.replaceAll("(.{60}[^,\n]*,)", "$1\n");
            default -> text;
        };
    }

    String grid(Board board) {
        String separator = pick("", "", " ", " ", "  ", "\t", ",", ", ", ";", "|", " | ");
        boolean fields = !separator.isBlank() && hasPieceAboveAndBelow(board);
        char empty = fields && random.nextBoolean() ? ' ' : pick("...·⭘_");
        boolean labelled = random.nextInt(3) == 0;
        boolean turned = labelled && random.nextInt(3) == 0;
        boolean framed = (separator.contains("|") || separator.isBlank()) && random.nextBoolean();
        boolean ruled = framed && separator.equals(" | ") && random.nextBoolean();
        boolean left = !framed || random.nextBoolean();
        String gap = framed || separator.isEmpty() ? " " : separator;
        String rule = "  +" + "-".repeat(board.width() * (1 + separator.length()) + 1) + "+";
        List<String> rows = rows(board, empty);
        List<String> lines = new ArrayList<>(framed ? List.of(rule) : List.of());
        for (int index = 0; index < rows.size(); index++) {
            int row = turned ? rows.size() - 1 - index : index;
            String line = join(rows.get(row), separator, turned);
            line = framed ? "| " + line + " |" : line;
            int rank = rows.size() - row;
            lines.add(!labelled ? line : left ? rank + gap + line : line + gap + rank);
            if (ruled || (framed && index == rows.size() - 1)) {
                lines.add(rule);
            }
        }
        if (labelled) {
            String files = "abcdefghijklmnopqrstuvwxyz".substring(0, board.width());
            lines.add(random.nextBoolean() ? 0 : lines.size(), gap + join(files, framed ? " " : separator, turned));
        }
        return String.join("\n", lines);
    }

    /** A row of blank fields at the top or bottom could as well be margin. */
    private static boolean hasPieceAboveAndBelow(Board board) {
        char[][] cells = board.toArray();
        return board.width() == board.height()
                || (!new String(cells[0]).matches("\\.*") && !new String(cells[cells.length - 1]).matches("\\.*"));
    }

    private static String join(String cells, String separator, boolean backwards) {
        List<String> each = new ArrayList<>(List.of(cells.split("")));
        if (backwards) {
            Collections.reverse(each);
        }
        return String.join(separator, each);
    }

    String fen(Board board) {
        String form = pick(
                "@",
                "@ w - - 0 1",
                "@/ b",
                "@[Qn] w KQkq -",
                "@ w - - bm Rd4; id \"test 1\";",
                "[FEN \"@ w - - 0 1\"]",
                "Position 12: @ w",
                "position fen @ w - - 0 1",
                "17,@ w - - 0 1,1500",
                "https://lichess.org/editor/@_w_-_-_0_1?color=white",
                "lichess.org/analysis/standard/@%20w%20-%20-%200%201");
        return form.replace("@", board.toFen());
    }

    /** Puts prose, comment marks and markup around a board. */
    String decorate(String board, boolean isFen) {
        String text = (random.nextBoolean() ? pick(TITLES) + pick("\n", "\n\n") : "") + board;
        text += random.nextBoolean() && !isFen ? pick("\n", "\n\n") + pick(ENDINGS) : "";
        String mark = pick(MARKS);
        boolean ambiguous = mark.startsWith(isFen ? "#" : ";") && (isFen || text.matches("(?s).*;.*;.*"));
        if (random.nextInt(3) == 0 && !ambiguous) {
            text = text.lines().map(line -> mark + line).collect(Collectors.joining("\n"));
        }
        return switch (random.nextInt(10)) {
            case 0 -> "```\n" + text + "\n```";
            case 1 -> "<pre><code>" + text + "</code></pre>";
            case 2 -> "<p>" + text.replace("\n", pick("<br>", "<br/>\n")) + "</p>";
            case 3 -> "/*\n" + text + "\n*/";
            case 4 -> "\"\"\"\n" + text + "\n\"\"\"";
            default -> text;
        };
    }

    byte[] encode(String text) {
        String ended = (text + pick("", "\n")).replace("\n", pick("\n", "\n", "\r\n", "\r"));
        return switch (random.nextInt(8)) {
            case 0 -> ("\uFEFF" + ended).getBytes(StandardCharsets.UTF_16LE);
            case 1 -> ("\uFEFF" + ended).getBytes(StandardCharsets.UTF_16BE);
            case 2 -> ("\uFEFF" + ended).getBytes(StandardCharsets.UTF_8);
            default -> ended.getBytes(StandardCharsets.UTF_8);
        };
    }

    private List<String> rows(Board board, char empty) {
        boolean figures = random.nextInt(8) == 0;
        List<String> rows = new ArrayList<>();
        for (char[] row : board.toArray()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = row[i] == '.' ? empty : figures ? (char) ('♔' + "KQRBNPkqrbnp".indexOf(row[i])) : row[i];
            }
            rows.add(new String(row));
        }
        return rows;
    }

    private char pick(String characters) {
        return characters.charAt(random.nextInt(characters.length()));
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
