package dev.rooksight.cli.io;

import dev.rooksight.check.threads.Threads;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A file, a pipe or a keyboard, of which the last two may pause. */
public final class Input extends FilterInputStream {
    /** Longer than a program's pause between two writes, and shorter than a person's patience. */
    private static final int IDLE_MILLIS = 500;

    private final LongConsumer beforeWaiting;
    private @Nullable Future<Integer> nextByte;
    private long bytes;

    /** {@code beforeWaiting} is told how many bytes were read, before each read that may have to wait. */
    public Input(InputStream in, LongConsumer beforeWaiting) {
        super(in);
        this.beforeWaiting = beforeWaiting;
    }

    /** Only a read tells a pause from the end of the input, so another thread tries one. */
    public boolean isIdle() {
        if (nextByte == null) {
            nextByte = Threads.SHARED.submit(() -> in.read());
        }
        return !Threads.endsWithin(nextByte, IDLE_MILLIS);
    }

    @Override
    public int read(byte[] into, int from, int length) throws IOException {
        beforeWaiting.accept(bytes);
        if (nextByte == null) {
            int count = in.read(into, from, length);
            bytes += Math.max(0, count);
            return count;
        }
        int next = Threads.result(nextByte);
        nextByte = null;
        into[from] = (byte) next;
        return next < 0 ? -1 : 1;
    }
}
