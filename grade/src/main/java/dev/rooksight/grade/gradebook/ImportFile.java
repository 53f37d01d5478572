package dev.rooksight.grade.gradebook;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.grade.Scoring;
import dev.rooksight.grade.download.Label.Site;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Layout.Flag;
import dev.rooksight.grade.gradebook.Layout.Needed;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The marks to import. It has only the columns and rows that the site needs for them, so it can change nothing else. */
public final class ImportFile {
    /** What became of a mark. */
    public enum Decision {
        FILLED,
        REPLACED,
        /** The gradebook has this very mark already. */
        SAME,
        /** Moodle takes a first mark of 0 for no change, where the student has a comment or a page. */
        ZERO_BY_HAND,
        KEPT,
        /** The cell holds something other than a number, such as Canvas's EX for a student who is excused. */
        WORDS,
        DRAFT,
        LOCKED;

        public boolean arrives() {
            return this == FILLED || this == REPLACED;
        }

        /** Whether it is to be the student's mark. */
        public boolean stands() {
            return arrives() || this == SAME || this == ZERO_BY_HAND;
        }
    }

    private final Sheet sheet;
    private final Layout layout;
    private final Matching matching;
    private final boolean overwrites;
    private final Map<Integer, BigDecimal> marksByRow = new TreeMap<>();

    public ImportFile(Gradebook gradebook, Matching matching, boolean overwrites) {
        sheet = gradebook.sheet;
        layout = gradebook.layout;
        this.matching = matching;
        this.overwrites = overwrites;
    }

    /** None for a student who has no row. */
    public Optional<Decision> enter(Student student, int score) {
        BigDecimal mark = Scoring.scaled(score, layout.maximum());
        List<Row> rows = matching.rowsOf(student);
        Optional<Decision> decision =
                rows.stream().map(row -> decide(row, mark)).max(Comparator.naturalOrder());
        if (decision.filter(Decision::arrives).isPresent()) {
            marksByRow.put(rows.get(0).index(), mark);
        }
        return decision;
    }

    private Decision decide(Row row, BigDecimal mark) {
        Optional<BigDecimal> before = sheet.number(row.index(), layout.column());
        if (row.flags().contains(Flag.LOCKED)) {
            return Decision.LOCKED;
        } else if (row.flags().contains(Flag.DRAFT)) {
            return Decision.DRAFT;
        } else if (before.isPresent()) {
            return before.get().compareTo(mark) == 0 ? Decision.SAME : overwrites ? Decision.REPLACED : Decision.KEPT;
        } else if (!sheet.cell(row.index(), layout.column()).matches("-?")) {
            return Decision.WORDS;
        }
        return mark.signum() == 0 && row.flags().contains(Flag.DATED) ? Decision.ZERO_BY_HAND : Decision.FILLED;
    }

    /** Moodle's form asks how the file was saved. Canvas's does not, and reads only UTF-8. */
    public byte[] bytes() {
        List<List<String>> records = new ArrayList<>();
        records.add(layout.needed().stream().map(Needed::heading).toList());
        marksByRow.forEach((row, mark) -> records.add(layout.needed().stream()
                .map(needed ->
                        needed.column().map(column -> cell(row, column, mark)).orElse(needed.filler()))
                .toList()));
        return layout.site() == Site.MOODLE ? sheet.savedAlike(records) : sheet.savedAsUtf8(records);
    }

    /** A name that a Canvas student chose must not become a formula. Canvas matches by number, so the apostrophe does no harm. */
    private String cell(int row, int column, BigDecimal mark) {
        if (column == layout.column()) {
            return mark.toPlainString().replace('.', layout.decimalComma() ? ',' : '.');
        }
        return layout.site() == Site.CANVAS
                ? PlainText.notFormula(sheet.cellWithoutPointZero(row, column))
                : sheet.cell(row, column);
    }
}
