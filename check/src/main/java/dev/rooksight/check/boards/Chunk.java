package dev.rooksight.check.boards;

import dev.rooksight.Rules;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The boards that one process is given. Each is made when it is asked for; its right answer is kept. A
 * whole class is given the same chunks, and making them anew for each student would take as long as a solution does.
 */
public final class Chunk extends AbstractList<char[][]> {
    /** So many boards are small ones: those of the puzzle come to 29 MB of text, and any others to far less. */
    private static final int WORTH_KEEPING = 8000;

    private final List<char[][]> boards;
    private final Rules rules;
    private final int[] answers;
    private byte @Nullable [] text;

    public Chunk(List<char[][]> boards, Rules rules) {
        this.boards = boards;
        this.rules = rules;
        answers = new int[boards.size()];
    }

    @Override
    public char[][] get(int index) {
        char[][] board = boards.get(index);
        answers[index] = Boards.answer(board, rules);
        return board;
    }

    @Override
    public int size() {
        return answers.length;
    }

    /** For a board that has been made. */
    public int answer(int index) {
        return answers[index];
    }

    /**
     * All the boards' lines, if they are many; else null.
     *
     * @param line the same function each time, whose lines have one length
     */
    public synchronized byte @Nullable [] keptText(Function<char[][], byte[]> line) {
        if (text == null && size() >= WORTH_KEEPING) {
            ByteBuffer lines = ByteBuffer.allocate(size() * line.apply(get(0)).length);
            forEach(board -> lines.put(line.apply(board)));
            text = lines.array();
        }
        return text;
    }
}
