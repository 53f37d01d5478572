package dev.rooksight.check.report;

import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A case of any exercise: its {@link Table}s, side by side as far as they fit. The first difference is in angle brackets. */
record TablePanels(Shown shown, List<Table> tables) implements CasePanels {
    private static final int MAX_LINES = 64;
    private static final int MAX_SIDE = 20;
    private static final int MAX_SIZE_AS_CODE = 400;
    private static final String GAP = "   ";

    @Override
    public List<String> whole(boolean colour) {
        return within(MAX_LINES, colour);
    }

    @Override
    public List<String> within(int room, boolean colour) {
        String title = ReportText.title(shown, Wording.INPUT);
        for (int side = MAX_SIDE; side > 0; side--) {
            List<String> lines = draw(side);
            if (lines.size() < room && width(lines) <= Excerpt.WIDTH) {
                return Stream.concat(Stream.of(title + ":"), lines.stream()).toList();
            }
        }
        return List.of(title + " is too large to draw here.");
    }

    @Override
    public boolean isDrawable() {
        return shown.trial().input().size() <= MAX_SIZE_AS_CODE;
    }

    private List<String> draw(int side) {
        List<String> lines = new ArrayList<>();
        List<String> band = List.of();
        for (List<String> block : blocks(side)) {
            List<String> wider = beside(band, block);
            boolean fits = width(wider) <= Excerpt.WIDTH;
            lines.addAll(fits ? List.of() : band);
            band = fits ? wider : beside(List.of(), block);
        }
        lines.addAll(band);
        return lines;
    }

    /** Values that have one line each are put under one another. */
    private List<List<String>> blocks(int side) {
        List<List<String>> blocks = new ArrayList<>();
        boolean stacks = false;
        for (Table table : tables) {
            if (!stacks || !table.rows().isEmpty()) {
                blocks.add(new ArrayList<>());
            }
            blocks.get(blocks.size() - 1).addAll(lines(table, side));
            stacks = table.rows().isEmpty();
        }
        return blocks;
    }

    private static List<String> lines(Table table, int side) {
        List<List<Table.Cell>> rows = table.cells(side);
        Map<Integer, Integer> widths = new HashMap<>();
        for (List<Table.Cell> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths.merge(column, PlainText.width(row.get(column).text()), Math::max);
            }
        }
        List<String> lines = new ArrayList<>(List.of(table.title()));
        for (List<Table.Cell> row : rows) {
            StringBuilder line = new StringBuilder(row.isEmpty() ? " (empty)" : "");
            for (int column = 0; column < row.size(); column++) {
                Table.Cell cell = row.get(column);
                line.append(" ".repeat(widths.getOrDefault(column, 0) - PlainText.width(cell.text())));
                line.append(cell.isMarked() ? ">" + cell.text() + "<" : " " + cell.text() + " ");
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static List<String> beside(List<String> left, List<String> right) {
        int width = width(left);
        List<String> lines = new ArrayList<>();
        for (int index = 0; index < Math.max(left.size(), right.size()); index++) {
            String start = index < left.size() ? left.get(index) : "";
            String space = left.isEmpty() ? "  " : " ".repeat(width - PlainText.width(start)) + GAP;
            lines.add(index < right.size() ? start + space + right.get(index) : start);
        }
        return lines;
    }

    private static int width(List<String> lines) {
        return lines.stream().mapToInt(PlainText::width).max().orElse(0);
    }
}
