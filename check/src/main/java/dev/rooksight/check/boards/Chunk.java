package dev.rooksight.check.boards;

import dev.rooksight.Rules;
import dev.rooksight.check.solution.BoardList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The boards that one process is given, and their right answers. Making the boards takes as long as a solution takes
 * to answer them, and a whole class is given the same chunks. So the answers and the text are kept once they are known.
 */
public final class Chunk implements BoardList {
    /** So many boards are small ones: those of the puzzle come to 29 MB of text, and any others to far less. */
    private static final int WORTH_KEEPING = 8000;

    private static final int UNKNOWN = -1;

    private final List<char[][]> boards;
    private final Rules rules;
    private final int[] answers;
    private byte @Nullable [] text;

    /** @param boards makes each board anew when it is asked for */
    public Chunk(List<char[][]> boards, Rules rules) {
        this.boards = boards;
        this.rules = rules;
        answers = new int[boards.size()];
        Arrays.fill(answers, UNKNOWN);
    }

    @Override
    public char[][] get(int index) {
        char[][] board = boards.get(index);
        if (answers[index] == UNKNOWN) {
            answers[index] = Boards.answer(board, rules);
        }
        return board;
    }

    @Override
    public int size() {
        return answers.length;
    }

    public int answer(int index) {
        int known = answers[index];
        return known == UNKNOWN ? Boards.answer(boards.get(index), rules) : known;
    }

    @Override
    public synchronized Stream<byte[]> text() {
        if (size() < WORTH_KEEPING) {
            return BoardList.super.text();
        }
        if (text == null) {
            // So many boards all have one size, since a check of any size has fewer.
            ByteBuffer lines = ByteBuffer.allocate((Boards.squares(get(0)) + get(0).length) * size());
            BoardList.super.text().forEach(lines::put);
            text = lines.array();
        }
        return Stream.of(text);
    }
}
