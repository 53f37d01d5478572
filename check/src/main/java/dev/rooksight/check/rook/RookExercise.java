package dev.rooksight.check.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Explainer;
import dev.rooksight.check.diagnose.Tester;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.rook.boards.BoardGroup;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Coverage;
import dev.rooksight.check.rook.boards.Examples;
import dev.rooksight.check.rook.boards.Samples;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.diagnose.RookExplainer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The puzzle or a follow-up, as the judge sees it. */
public final class RookExercise implements Exercise, Explainer.Source {
    public static final String NAME = "rook";

    public static final Signature SIGNATURE =
            new Signature("numRookCaptures", List.of(new Signature.Parameter("board", Type.CHAR_GRID)), Type.INT);

    /** The most squares on a board that a solution is given. */
    public static final int MAX_SQUARES = 1_000_000;

    private final Variant variant;
    private final @Nullable Board onlyBoard;
    private @Nullable Coverage coverage;

    /** @throws IllegalArgumentException if its boards are too large */
    public RookExercise(Variant variant) {
        this(variant, null);
    }

    private RookExercise(Variant variant, @Nullable Board onlyBoard) {
        Task task = variant.task();
        if (task.squares() > MAX_SQUARES) {
            throw new IllegalArgumentException(
                    "found " + task.width() + "x" + task.height() + ", but check's limit is 1,000,000 squares a board");
        }
        this.variant = variant;
        this.onlyBoard = onlyBoard;
    }

    /** That board and no other. */
    public static RookExercise on(Board board, Rules rules) {
        return new RookExercise(Variant.of(new Task(board.width(), board.height(), 1, rules)), board);
    }

    public Variant variant() {
        return variant;
    }

    private Rules rules() {
        return variant.task().rules();
    }

    /** Boards of any size are slow to make, and a starter needs none. */
    synchronized Coverage coverage() {
        if (coverage == null) {
            coverage = Coverage.of(variant);
        }
        return coverage;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public Wording wording() {
        return new RookWording(this);
    }

    @Override
    public Explainer explainer(Tester tester) {
        return new RookExplainer(tester, variant, coverage(), onlyBoard != null);
    }

    @Override
    public List<Case> cases() {
        return Boards.cases(coverage().boards(), rules());
    }

    @Override
    public List<Case> cases(Group group) {
        BoardGroup own = Stream.of(BoardGroup.values())
                .filter(each -> each.group().equals(group))
                .findFirst()
                .orElseThrow();
        return Boards.cases(own.boards(variant), rules());
    }

    @Override
    public List<Case> examples() {
        return Boards.cases(Boards.copying(Examples.of(variant)), rules());
    }

    @Override
    public List<Group> groups() {
        return Stream.concat(
                        Stream.of(BoardGroup.values()).map(BoardGroup::group), Stream.of(Group.wholeCheck(wording())))
                .toList();
    }

    @Override
    public Sample sample() {
        return Samples.of(variant);
    }

    @Override
    public Optional<Sample> quickSample() {
        return Samples.quick(variant);
    }

    @Override
    public int work() {
        return variant.typical().squares();
    }

    @Override
    public Comparator<Input> simplestFirst() {
        return Comparator.comparingInt(
                input -> Boards.pieces(input.grid().rows()).size());
    }

    /** The board alone. A check makes hundreds of thousands, so it goes straight to bytes. */
    @Override
    public byte[] lineForCommand(Input input) {
        char[][] grid = input.grid().rows();
        byte[] line = new byte[grid.length * (4 * grid[0].length + 2) + 2];
        line[0] = '[';
        int at = 1;
        for (char[] row : grid) {
            line[at++] = '[';
            for (char cell : row) {
                line[at++] = '"';
                line[at++] = (byte) cell;
                line[at++] = '"';
                line[at++] = ',';
            }
            line[at - 1] = ']';
            line[at++] = ',';
        }
        line[at - 1] = ']';
        line[at] = '\n';
        return line;
    }

    @Override
    public boolean isPossible(Value answer) {
        return answer instanceof Value.Int count && count.number() >= 0 && count.number() <= Integer.MAX_VALUE;
    }

    @Override
    public Optional<Case> onlyCase() {
        return Optional.ofNullable(onlyBoard).map(board -> Boards.caseOf(board.toArray(), rules()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RookExercise that
                && variant.equals(that.variant)
                && Objects.equals(onlyBoard, that.onlyBoard);
    }

    @Override
    public int hashCode() {
        return Objects.hash(variant, onlyBoard);
    }
}
