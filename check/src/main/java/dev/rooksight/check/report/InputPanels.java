package dev.rooksight.check.report;

import dev.rooksight.check.finding.Shown;
import java.util.List;
import java.util.stream.Stream;

/** A case of any exercise: the value of each argument. */
record InputPanels(Shown shown, String noun) implements CasePanels {
    private static final int MAX_LINES = 64;

    @Override
    public List<String> whole(boolean colour) {
        return within(MAX_LINES, colour);
    }

    @Override
    public List<String> within(int room, boolean colour) {
        List<String> lines = lines();
        String title = ReportText.title(shown, noun);
        return fits(lines, room - 1)
                ? Stream.concat(Stream.of(title + ":"), lines.stream()).toList()
                : List.of(title + " is too large to draw here.");
    }

    @Override
    public boolean isDrawable() {
        return fits(lines(), MAX_LINES);
    }

    private List<String> lines() {
        return shown.trial().input().toString().lines().map(line -> "  " + line).toList();
    }

    private static boolean fits(List<String> lines, int room) {
        return lines.size() <= room && lines.stream().allMatch(line -> line.length() <= Excerpt.WIDTH);
    }
}
