package dev.rooksight.check;

import static dev.rooksight.check.Attempts.STEPS;
import static dev.rooksight.check.Attempts.byLine;
import static dev.rooksight.check.Attempts.captures;
import static dev.rooksight.check.Attempts.matching;
import static dev.rooksight.check.Attempts.rays;
import static dev.rooksight.check.Attempts.reach;
import static dev.rooksight.check.Attempts.right;
import static dev.rooksight.check.Attempts.rook;
import static dev.rooksight.check.Attempts.rooks;
import static dev.rooksight.check.Attempts.square;
import static dev.rooksight.check.Attempts.stepping;
import static dev.rooksight.check.Attempts.touching;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.check.rook.LambdaSolution;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Shrinking, naming and the pawn map, in this process. Each case is: mistakes | directions | pieces left. */
class CheckerTest {
    private static final int[][] DIAGONALS = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    private static final String ALL = "up down left right";

    private static Report check(Task task, ToIntFunction<char[][]> solution) {
        return new Checker(new RookExercise(Variant.of(task))).check(new LambdaSolution(solution), Detail.REPORT);
    }

    private static DynamicTest is(String expected, ToIntFunction<char[][]> solution) {
        return is(expected, Task.PUZZLE, solution);
    }

    private static DynamicTest is(String expected, Task task, ToIntFunction<char[][]> solution) {
        return dynamicTest(expected, () -> {
            Report report = check(task, solution);
            String found = report.mistakes().stream().sorted().collect(Collectors.joining(" ")) + " | "
                    + RookCause.directionsIn(report).stream()
                            .map(String::valueOf)
                            .collect(Collectors.joining(" ")) + " | "
                    + BoardReport.in(report)
                            .orElseThrow()
                            .board()
                            .toFen()
                            .replaceAll("[^RBp]", "")
                            .length();
            assertThat(found).as(Sentences.message(report)).isEqualTo(expected);
            List<SearchResult.Fault> faults = IntStream.rangeClosed(1, 9)
                    .mapToObj(line -> new SearchResult.Fault(List.of(line), false))
                    .toList();
            for (Report each :
                    List.of(report, report.with(new SearchResult.Located("", faults, faults.get(0), null, null)))) {
                ShortReport screen = new ShortReport("Solution.java", each, false);
                assertThat(Stream.concat(screen.diagnosis().stream(), screen.conclusion().stream()))
                        .hasSizeLessThanOrEqualTo(24)
                        .allMatch(line -> line.length() <= 80);
            }
        });
    }

    @TestFactory
    List<DynamicTest> eachMistakeGetsItsName() {
        int[] total = {0};
        return List.of(
                is("stops-short-of-edge | up left | 2", b -> captures(rays(b, rook(b), STEPS, 1, 8, 8))),
                is("stops-short-of-edge | down right | 2", b -> captures(rays(b, rook(b), STEPS, 0, 7, 7))),
                is("misses-direction | left | 2", b -> stepping(b, STEPS[0], STEPS[1], STEPS[3])),
                is("misses-direction | down right | 2", b -> stepping(b, STEPS[0], STEPS[2])),
                is("adjacent-only | " + ALL + " | 2", b -> matching(rays(b, rook(b), STEPS), "p.*")),
                is("ignores-bishops | " + ALL + " | 3", b -> byLine(b, line -> touching(line.replace("B", "")))),
                is("counts-bishops | " + ALL + " | 2", b -> byLine(b, line -> touching(line.replace('B', 'p')))),
                is(
                        "passes-pawns | " + ALL + " | 3",
                        b -> rays(b, rook(b), STEPS).stream()
                                .mapToInt(ray -> ray.replaceAll("B.*|\\.", "").length())
                                .sum()),
                is("wraps-around | " + ALL + " | 2", Attempts::modulo),
                is("reads-off-board | left | 1", Attempts::noTestOnTheLeft),
                is(
                        "swaps-row-and-column | " + ALL + " | 2",
                        b -> captures(rays(b, new int[] {rook(b)[1], rook(b)[0]}, STEPS))),
                is("keeps-state |  | 2", b -> total[0] += right(b)),
                is("stops-at-first-capture |  | 3", b -> Math.min(1, right(b))),
                is("one-capture-a-line | " + ALL + " | 3", b -> byLine(b, line -> Math.min(1, touching(line)))),
                is("repeats-direction | left right | 2", b -> stepping(b, STEPS[0], STEPS[1], STEPS[2], STEPS[2])),
                is("repeats-direction | up | 2", b -> right(b) + stepping(b, STEPS[0])),
                is("walks-diagonally |  | 2", b -> stepping(b, DIAGONALS)),
                is("walks-diagonally |  | 2", b -> right(b) + stepping(b, DIAGONALS)),
                is("keeps-position |  | 2", Attempts::neverGoingBack),
                is("scans-from-edge | " + ALL + " | 3", b -> matching(rays(b, rook(b), STEPS), ".*p\\.*")),
                is("misses-rook |  | 2", b -> captures(rays(b, rook(b, 7, 8), STEPS))),
                is(
                        "assumes-8x8 |  | 2",
                        new Task(12, 10, 1, Rules.PUZZLE),
                        b -> captures(rays(b, rook(b, 8, 8), STEPS, 0, 8, 8))),
                is(
                        "ignores-rooks | " + ALL + " | 3",
                        new Task(6, 6, 3, Rules.PUZZLE),
                        b -> byLine(
                                b,
                                line -> line.replaceAll("R(?=R*p)", "x")
                                                .replaceAll("[^x]", "")
                                                .length()
                                        + line.replaceAll("(?<=pR{0,3})R", "x")
                                                .replaceAll("[^x]", "")
                                                .length())),
                is(
                        "moves-without-captures | " + ALL + " | 2",
                        new Task(8, 8, 1, Rules.PUZZLE.withMoves(true)),
                        b -> rays(b, rook(b), STEPS).stream()
                                .mapToInt(ray -> ray.replaceAll("[pB].*", "").length())
                                .sum()));
    }

    @TestFactory
    List<DynamicTest> eachMistakeInAFollowUpGetsItsName() {
        Task many = new Task(7, 6, 3, Rules.PUZZLE);
        Task moves = new Task(7, 6, 3, Rules.PUZZLE.withMoves(true));
        return List.of(
                is("assumes-square |  | 2", new Task(7, 6, 1, Rules.PUZZLE), b -> right(square(b))),
                is("one-rook-only |  | 3", many, b -> matching(rays(b, rook(b), STEPS), "\\.*p.*")),
                is("counts-twice |  | 3", new Task(7, 6, 3, Rules.PUZZLE.withDistinct(true)), Attempts::right),
                is("counts-captures |  | 1", moves, Attempts::right),
                is("counts-own-square |  | 1", moves, b -> reach(b, "\\.*p?") + 4 * rooks(b).size()),
                is("counts-blockers |  | 2", moves, b -> reach(b, "\\.*.?")));
    }

    private static Report checkAnySize(int rooks, ToIntFunction<char[][]> solution) {
        return new Checker(new RookExercise(Variant.anySize(rooks, Rules.PUZZLE)))
                .check(new LambdaSolution(solution), Detail.REPORT);
    }

    @Test
    void anySizeTriesLinesAndLargeBoardsAndLeavesOutRooksThatDoNotFit() {
        Set<String> sizes = new HashSet<>();
        Report report = checkAnySize(5, board -> {
            sizes.add(board[0].length + "x" + board.length);
            assertThat(rooks(board)).hasSizeBetween(1, 5);
            return right(board);
        });
        assertThat(report.verdict()).isEqualTo(Verdict.PASS);
        assertThat(sizes).contains("1x1", "1x300", "300x1", "12x10", "10x12", "300x300");
        assertThat(Sentences.diagnosis(report)).contains("any size", "5 rooks").doesNotContainPattern("\\d{3}");
    }

    @Test
    void anySizeShrinksTheSidesToo() {
        Report report = checkAnySize(1, b -> matching(rays(b, rook(b), STEPS), "\\.{0,100}p.*"));
        Board board = BoardReport.in(report).orElseThrow().board();
        assertThat(List.of(board.width(), board.height())).containsExactlyInAnyOrder(1, 103);
    }

    @TestFactory
    List<DynamicTest> twoMistakesAreBothNamed() {
        return List.of(
                is(
                        "ignores-bishops passes-pawns | " + ALL + " | 3",
                        b -> byLine(
                                b,
                                line -> line.contains("R")
                                        ? line.replaceAll("[RB]", "").length()
                                        : 0)),
                is(
                        "counts-bishops stops-short-of-edge | " + ALL + " | 2",
                        b -> matching(rays(b, rook(b), STEPS, 1, 8, 8), "\\.*[pB].*")),
                is(
                        "ignores-bishops stops-at-first-capture | " + ALL + " | 3",
                        b -> Math.min(1, matching(rays(b, rook(b), STEPS), ".*p.*"))));
    }

    @TestFactory
    List<DynamicTest> aNearMissGetsNoName() {
        return List.of(
                is(" |  | 5", b -> Math.min(3, right(b))),
                is(" |  | 4", b -> right(b) + byLine(b, line -> line.contains("pBBR") ? 1 : 0)),
                is(" |  | 2", b -> matching(rays(b, rook(b), STEPS), "\\.{0,2}p.*")),
                is(" |  | 2", b -> stepping(b, STEPS[0], STEPS[1], STEPS[2], DIAGONALS[0])),
                // With the count capped, a direction that is missed cannot be told from one that is repeated.
                is(" |  | 2", b -> Math.min(1, stepping(b, STEPS[1], STEPS[2], STEPS[3]))),
                is(" |  | 1", b -> 1),
                is(" |  | 1", b -> STEPS[right(b) + 4][0]),
                is("reads-off-board |  | 1", new Task(3, 3, 1, Rules.PUZZLE), b -> b[9][0]));
    }

    @Test
    void aConstantZeroIsToldItsUsualCauses() {
        Report report = check(Task.PUZZLE, board -> 0);
        assertThat(Sentences.message(report)).contains("always answers 0", "wrong case");
        assertThat(report.examples()).isEqualTo(1);
    }

    private static List<String> map(Report report) {
        return BoardReport.in(report).orElseThrow().map().rows();
    }

    @Test
    void theMapDrawsTheBug() {
        assertThat(map(check(Task.PUZZLE, b -> stepping(b, DIAGONALS))))
                .containsExactly(
                        "R-------", "-+......", "-.+.....", "-..+....", "-...+...", "-....+..", "-.....+.", "-......+");
        assertThat(map(check(new Task(3, 2, 1, Rules.PUZZLE), b -> b[1][2] == 'p' ? 1 / (b.length - 2) : right(b))))
                .containsExactly("R..", "..!");
        assertThat(map(check(new Task(21, 20, 1, Rules.PUZZLE), b -> 1))).isEmpty();
    }

    @Test
    void aHugeBoardIsTriedAtItsEdges() {
        Report report = check(new Task(300, 200, 1, Rules.PUZZLE), b -> captures(rays(b, rook(b), STEPS, 1, 200, 300)));
        assertThat(report.mistakes()).containsExactly("stops-short-of-edge");
        assertThat(report.examples()).isNull();
    }

    @Test
    void aReportThatIsCutShortSaysSo() {
        Report report = new Checker(new RookExercise(Variant.PUZZLE))
                .check(
                        new Solution() {
                            private int calls;

                            @Override
                            public void ask(Inputs inputs, Predicate<Reply> listener) {
                                if (calls++ > 1) {
                                    throw new CheckAbortedException(new Problem.TooSlow(1));
                                }
                                new LambdaSolution(board -> 7).ask(inputs, listener);
                            }

                            @Override
                            public Literal literal() {
                                return Literal.JAVA;
                            }
                        },
                        Detail.REPORT);
        assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(report.findings()).contains(new Finding.CutShort(new Problem.TooSlow(1)));
    }
}
