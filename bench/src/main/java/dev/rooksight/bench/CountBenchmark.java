package dev.rooksight.bench;

import dev.rooksight.Board;
import dev.rooksight.RookCaptures;
import dev.rooksight.Rules;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One 8×8 count, three ways, over the same pool of boards. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(CountBenchmark.POOL)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CountBenchmark {
    static final int POOL = 65_536;

    private final char[][][] arrays = new char[POOL][][];
    private final Board[] boards = new Board[POOL];

    /** Fills the pool, and checks that all three agree on every board. */
    @Setup
    public void fill() {
        SplittableRandom random = new SplittableRandom(999);
        Arrays.setAll(arrays, index -> Inputs.puzzle(random));
        Arrays.setAll(boards, index -> Board.of(arrays[index]));
        for (int index = 0; index < POOL; index++) {
            int expected = Baselines.oneRook(arrays[index]);
            if (Rules.PUZZLE.count(boards[index]) != expected
                    || RookCaptures.numRookCaptures(arrays[index]) != expected) {
                throw new IllegalStateException("the answers differ on " + boards[index]);
            }
        }
    }

    @Benchmark
    public int textbook() {
        int sum = 0;
        for (char[][] board : arrays) {
            sum += Baselines.oneRook(board);
        }
        return sum;
    }

    @Benchmark
    public int parsed() {
        int sum = 0;
        for (Board board : boards) {
            sum += Rules.PUZZLE.count(board);
        }
        return sum;
    }

    @Benchmark
    public int array() {
        int sum = 0;
        for (char[][] board : arrays) {
            sum += RookCaptures.numRookCaptures(board);
        }
        return sum;
    }
}
