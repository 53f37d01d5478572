package dev.rooksight.run.driver;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.solution.Inputs;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;

/** The lines that one process of a driver is given, as the {@link Protocol} has them. */
record Requests(int count, Stream<byte[]> lines) {
    private static final byte END_OF_ROW = 0x1E;
    private static final byte[] AS_WRITTEN = {};

    /** For the solution as it was written. */
    static Requests of(Inputs inputs) {
        return new Requests(inputs.size(), inputs.encoded(input -> line(AS_WRITTEN, input)));
    }

    /** For an edited version. */
    static byte[] line(int version, Input input) {
        return line(Integer.toString(version).getBytes(StandardCharsets.US_ASCII), input);
    }

    /** The check makes hundreds of thousands of lines, so it goes straight to bytes. */
    private static byte[] line(byte[] version, Input input) {
        char[][] rows = input.grid().rows();
        byte[] line = Arrays.copyOf(version, version.length + rows.length * (rows[0].length + 1) + 2);
        int at = version.length;
        line[at++] = '\t';
        for (char[] row : rows) {
            for (char cell : row) {
                line[at++] = (byte) cell;
            }
            line[at++] = END_OF_ROW;
        }
        line[at] = '\n';
        return line;
    }
}
