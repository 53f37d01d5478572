package dev.rooksight.run.driver;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks a program that holds many edited versions of a solution. To its driver it is one solution, whose method is {@link
 * #METHOD}, and which is also told the number of the version that each request is for.
 */
public final class CandidateRunner {
    public static final String METHOD = "rookTry";

    /** Counting steps ends nearly every hang at once. One that escapes it costs the whole timeout. */
    private static final int MAX_HANGS = 3;

    private static final int MAX_RESTARTS = 40;
    private static final int EAGER_REQUESTS = 1 << 10;

    private final Driver driver;
    private int hangs;
    private int restarts;

    public CandidateRunner(Driver driver) {
        this.driver = driver;
    }

    /** Whether so many versions have hung or ended their process that no more are run. */
    public boolean hasGivenUp() {
        return hangs >= MAX_HANGS || restarts >= MAX_RESTARTS;
    }

    /** Takes one answer, by the places of its version and its input in their lists. */
    public interface Answers {
        void take(int version, int input, Value answer);
    }

    /** Gives each input to each of these versions. Only answers of the result's type are handed on. */
    public void ask(List<Integer> versions, List<Input> inputs, Answers answers) {
        int each = inputs.size();
        int count = versions.size() * each;
        int[] next = {0};
        Predicate<Reply> listener = reply -> {
            int at = next[0]++;
            Optional.ofNullable(reply.value()).ifPresent(answer -> answers.take(at / each, at % each, answer));
            boolean hung = reply.kind() == Reply.Kind.TIMEOUT;
            if (hung || reply.restarts()) {
                hangs += hung ? 1 : 0;
                next[0] = (at / each + 1) * each;
                return false;
            }
            return true;
        };
        // In bulk, answers are buffered, so when the process dies the version to blame is found by going on eagerly.
        for (Mode mode = Mode.BULK; next[0] < count && !hasGivenUp(); ) {
            int end = mode == Mode.BULK ? count : Math.min(count, next[0] + EAGER_REQUESTS);
            Stream<byte[]> lines = IntStream.range(next[0], end)
                    .mapToObj(at -> Requests.line(
                            versions.get(at / each).toString(), inputs.get(at % each), driver.signature()));
            Driver.Run run = driver.run(new Requests(end - next[0], lines), mode, driver.limits.timeout(), listener);
            restarts += next[0] < count ? 1 : 0;
            mode = mode == Mode.BULK && !run.stopped ? Mode.EAGER : Mode.BULK;
        }
    }
}
