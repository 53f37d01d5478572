package dev.rooksight.check.rook.finding;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Read;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A trace in a few words: for each line of the source, in the order that they began, what it read, and then what each wrote. */
public final class TraceSummary {
    /** Such as "line 16 read [1][1] to [7][1]". The line is the one to quote. */
    public record Passage(Location at, String words) {}

    private record Reader(Location at, boolean search) {}

    private static final int MAX_RUNS = 8;

    private TraceSummary() {}

    public static List<Passage> of(Trace trace, Board board) {
        Map<Reader, List<Read>> byLine = new LinkedHashMap<>();
        Read previous = null;
        for (Read read : trace.reads()) {
            // One condition often looks at its square twice.
            if (!read.equals(previous)) {
                Reader reader = new Reader(read.at(), read.isSearch());
                byLine.computeIfAbsent(reader, unused -> new ArrayList<>()).add(read);
            }
            previous = read;
        }
        // The lines of one loop usually read the same squares, and are told once.
        Map<String, List<Reader>> byWords = new LinkedHashMap<>();
        byLine.forEach((reader, reads) -> byWords.computeIfAbsent(
                        (reader.search ? " looked for the rook in " : " read ") + squares(reads, board),
                        unused -> new ArrayList<>())
                .add(reader));
        List<Passage> passages = new ArrayList<>();
        byWords.forEach((words, readers) -> {
            Reader first = readers.get(0);
            List<Location> others = readers.stream().skip(1).map(Reader::at).toList();
            String too = others.isEmpty() ? "" : " (so did " + Sentences.of(others) + ")";
            passages.add(new Passage(first.at, subject(first.at) + words + too));
        });
        Map<Location, List<Read>> written = new LinkedHashMap<>();
        for (Trace.Write write : trace.writes()) {
            Square square = write.square();
            written.computeIfAbsent(write.at(), unused -> new ArrayList<>())
                    .add(new Read(write.at(), square.row(), square.column(), square, Trace.Kind.INDEXED));
        }
        written.forEach((at, squares) -> passages.add(new Passage(at, subject(at) + " wrote to " + runs(squares))));
        return passages;
    }

    /** To follow "wrote": such as "'R' on [0][1]". */
    public static String what(Trace.Write write) {
        return (write.value().isEmpty() ? "to " : write.value() + " on ") + write.square();
    }

    private static String subject(Location at) {
        return at.isKnown() ? Sentences.of(List.of(at)) : "it";
    }

    private static String squares(List<Read> reads, Board board) {
        Set<Square> squares = new HashSet<>();
        reads.forEach(read -> squares.add(place(read)));
        IntSummaryStatistics rows = squares.stream().mapToInt(Square::row).summaryStatistics();
        IntSummaryStatistics columns = squares.stream().mapToInt(Square::column).summaryStatistics();
        long height = rows.getMax() - (long) rows.getMin() + 1;
        long width = columns.getMax() - (long) columns.getMin() + 1;
        boolean onBoard = reads.stream().allMatch(read -> place(read).equals(read.square()));
        boolean walked = reads.get(0).kind() == Trace.Kind.INDEXED && height == 1;
        if (onBoard && squares.size() == height * width && width == board.width() && !walked) {
            return height == board.height() ? "the whole board" : "all of " + span("row", rows);
        }
        if (onBoard && squares.size() == height * width && Math.min(height, width) > 2) {
            return span("row", rows) + ", " + span("column", columns);
        }
        Square first = place(reads.get(0));
        Square last = place(reads.get(reads.size() - 1));
        long inReadingOrder = (last.row() - (long) first.row()) * board.width() + last.column() - first.column() + 1;
        if (onBoard
                && width == board.width()
                && height > 1
                && squares.size() == inReadingOrder
                && first.equals(new Square(0, 0))) {
            return "every square from " + first + " to " + last;
        }
        boolean scan =
                reads.get(0).kind() != Trace.Kind.INDEXED && squares.size() > 2 * (board.width() + board.height());
        return scan ? squares.size() + " squares of " + span("row", rows) : runs(reads);
    }

    private static String span(String noun, IntSummaryStatistics indexes) {
        return indexes.getMin() == indexes.getMax()
                ? noun + " " + indexes.getMin()
                : noun + "s " + indexes.getMin() + " to " + indexes.getMax();
    }

    /** Three or more squares in a straight line are told by their ends. */
    private static String runs(List<Read> reads) {
        List<String> runs = new ArrayList<>();
        for (int from = 0; from < reads.size(); from++) {
            int to = from + 1;
            while (to < reads.size() && step(reads, to).equals(step(reads, from + 1)) && isShort(step(reads, to))) {
                to++;
            }
            String start = reads.get(from).indexes();
            String end = reads.get(to - 1).indexes();
            boolean repeated = to - from >= 2 && start.equals(end);
            boolean straight = to - from >= 3;
            runs.add(start + (repeated ? times(to - from) : straight ? " to " + end : ""));
            from = repeated || straight ? to - 1 : from;
        }
        return runs.size() <= MAX_RUNS
                ? String.join(", ", runs)
                : String.join(", ", runs.subList(0, MAX_RUNS - 2)) + " and so on, ending with "
                        + runs.get(runs.size() - 1);
    }

    private static String times(int count) {
        return count == 2 ? " twice" : " " + count + " times";
    }

    private static Square step(List<Read> reads, int to) {
        Square before = place(reads.get(to - 1));
        Square after = place(reads.get(to));
        return new Square(after.row() - before.row(), after.column() - before.column());
    }

    private static boolean isShort(Square step) {
        return Math.abs(step.row()) <= 1 && Math.abs(step.column()) <= 1;
    }

    /** As the code gave it. A read with no column is put far from all others. */
    private static Square place(Read read) {
        return new Square(read.row(), Objects.requireNonNullElse(read.column(), -1_000_000));
    }
}
