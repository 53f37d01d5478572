package dev.rooksight.run.driver;

import dev.rooksight.Square;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import java.util.ArrayList;
import java.util.List;

/** Makes a trace of what a driver wrote while it traced. */
final class TraceEvents {
    private TraceEvents() {}

    /** @param negative whether a negative index counts from the far edge */
    static Trace toTrace(List<DriverEvent.Traced> events, Value.CharGrid grid, Reply reply, boolean negative) {
        List<Trace.Read> reads = new ArrayList<>();
        List<Trace.Write> writes = new ArrayList<>();
        boolean complete = reply.kind() != Reply.Kind.TIMEOUT;
        Trace.OddIndex oddIndex = null;
        for (int index = 0; index < events.size(); index++) {
            if (events.get(index) instanceof DriverEvent.Read read) {
                // Anywhere but at a crash, a missing row was only a bounds test.
                if (read.column() != null || (reply.isCrash() && index == events.size() - 1)) {
                    reads.add(onGrid(read, grid, negative));
                }
                continue;
            } else if (events.get(index) instanceof DriverEvent.Write write && contains(grid, write.square())) {
                boolean restores = write.value()
                        .equals("'"
                                + grid.rows()[write.square().row()][
                                        write.square().column()] + "'");
                writes.add(new Trace.Write(write.at(), write.square(), write.value(), restores, reads.size()));
                continue;
            }
            complete = false;
            if (oddIndex == null && events.get(index) instanceof DriverEvent.OddIndex odd) {
                oddIndex = new Trace.OddIndex(odd.at(), odd.index());
            }
        }
        return new Trace(reads, writes, complete, oddIndex);
    }

    private static Trace.Read onGrid(DriverEvent.Read read, Value.CharGrid grid, boolean negative) {
        Integer column = read.column();
        if (column == null) {
            return new Trace.Read(read.at(), read.row(), null, null, Trace.Kind.INDEXED);
        }
        Square square = new Square(
                read.row() + (negative && read.row() < 0 ? grid.rows().length : 0),
                column + (negative && column < 0 ? grid.rows()[0].length : 0));
        Trace.Kind kind = read.bulk() ? Trace.Kind.BULK : Trace.Kind.INDEXED;
        return new Trace.Read(read.at(), read.row(), column, contains(grid, square) ? square : null, kind);
    }

    private static boolean contains(Value.CharGrid grid, Square square) {
        return grid.contains(square.row(), square.column());
    }
}
