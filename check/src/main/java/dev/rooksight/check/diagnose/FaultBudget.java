package dev.rooksight.check.diagnose;

import dev.rooksight.check.solution.Reply;

/** Crashes and hangs can be slow to come by. After the first, they get a few seconds, and a little more for each. */
public final class FaultBudget {
    private static final long FIRST_NANOS = 2_000_000_000;
    private static final long EACH_NANOS = 300_000_000;

    private long nanosLeft = FIRST_NANOS;
    private long lastReply;
    private boolean faulted;

    /** Whether there is time to go on after this reply. */
    public boolean allows(Reply reply) {
        long now = System.nanoTime();
        if (!reply.hasValue()) {
            nanosLeft += faulted ? EACH_NANOS - (now - lastReply) : 0;
            faulted = true;
        }
        lastReply = now;
        return !isSpent();
    }

    boolean isSpent() {
        return nanosLeft < 0;
    }
}
