package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.gradebook.Layout.Flag;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a worksheet says of each submission. Its words are in the teacher's language, so their shape tells what it can. */
final class MoodleStatus {
    /** In the languages that most of Moodle's sites use. A locked row that is not known for one is skipped by Moodle itself. */
    private static final Pattern NO = Pattern.compile(
            "(?iu)no|nein|non|não|nee|nej|nei|ei|nie|ne|nem|nu|нет|ні|не|否|いいえ|아니[오요]|hayır|όχι|لا|לא|tidak|không|ไม่ใช่");

    /** Under any other heading, the status is known by the dashes between its notes. */
    private static final Pattern HEADING =
            Pattern.compile("(?iu)status|statut|estado|estat|stato|stav|tila|durum|статус|状态|狀態|ステータス|상태");

    /** Such as "Draft (not submitted)" or "Entwurf (nicht abgegeben)". No other state has brackets. */
    private static final Pattern DRAFT = Pattern.compile("(?i)draft.*|reopened|.*[(（].*[)）]");

    /** Such as "2 days 3 hours late". The notes on a deadline or an extension have a colon. */
    private static final Pattern LATE = Pattern.compile("(?i)(?!.*early)[^:：]*\\d[^:：]*");

    /** A dash for never, or a date with a year or a time, as Moodle or a spreadsheet writes it. */
    private static final Pattern DATE =
            Pattern.compile("-|[^{};=]{0,60}(?:\\d{4}|\\d:\\d\\d|\\d[/.-]\\d+[/.-]\\d)[^{};=]{0,60}");

    private static final String MODIFIED = "Last modified (grade)";

    private final Sheet sheet;
    private final List<Integer> students;
    private final Optional<Integer> status;
    private final List<Integer> changeable;
    private final List<Integer> dates;
    private final boolean isEnglish;

    MoodleStatus(Sheet sheet, List<Integer> students, int grade, int maximum) {
        this.sheet = sheet;
        this.students = students;
        isEnglish = sheet.column("Identifier").isPresent();
        status = Stream.of(
                        sheet.columns(
                                column -> HEADING.matcher(sheet.heading(column)).matches()),
                        columnsOf(cell -> cell.contains(" -")))
                .flatMap(List::stream)
                .findFirst();
        // It follows the maximum, or the state of the marking if the assignment has a workflow.
        changeable =
                isEnglish ? sheet.column("Grade can be changed").stream().toList() : List.of(maximum + 1, maximum + 2);
        dates = isEnglish ? sheet.column(MODIFIED).stream().toList() : datesByCells(grade);
    }

    /** Moodle puts them last, and that of the grade after that of the submission. If its heading does not tell it, all are kept. */
    private List<Integer> datesByCells(int grade) {
        String heading = sheet.heading(grade).toLowerCase(Locale.ROOT);
        List<Integer> all =
                columnsOf(cell -> DATE.matcher(cell).matches() && !cell.matches(".*@.*|\\D*\\d+|[\\d.,]+")).stream()
                        .filter(column -> column != grade)
                        .toList();
        List<Integer> named = all.stream()
                .filter(column -> sheet.heading(column).toLowerCase(Locale.ROOT).contains(heading))
                .toList();
        return named.size() == 1 ? named : all;
    }

    private List<Integer> columnsOf(Predicate<String> cells) {
        return sheet.columns(column -> students.stream().allMatch(row -> cells.test(sheet.cell(row, column))));
    }

    /** Moodle refuses a worksheet without the date of grading. */
    List<Layout.Needed> neededDates() {
        return isEnglish
                ? List.of(new Layout.Needed(MODIFIED, sheet.column(MODIFIED), "-"))
                : dates.stream().map(column -> Layout.Needed.of(sheet, column)).toList();
    }

    Set<Flag> of(int row) {
        List<String> notes =
                List.of(status.map(column -> sheet.cell(row, column)).orElse("").split(" -( |$)", -1));
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        if (changeable.stream().map(column -> sheet.cell(row, column)).anyMatch(NO.asMatchPredicate())) {
            flags.add(Flag.LOCKED);
        }
        if (DRAFT.matcher(notes.get(0).strip()).matches()) {
            flags.add(Flag.DRAFT);
        }
        if (notes.stream().skip(1).anyMatch(LATE.asMatchPredicate())) {
            flags.add(Flag.LATE);
        }
        if (!dates.isEmpty() && !sheet.cell(row, dates.get(dates.size() - 1)).matches("-?")) {
            flags.add(Flag.DATED);
        }
        return flags;
    }
}
