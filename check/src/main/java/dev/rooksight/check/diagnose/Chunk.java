package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Inputs;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cases that one process is given. Making them takes as long as a solution takes to answer them, and a whole class is given the
 * same chunks. So the answers and the bytes are kept once they are known.
 */
final class Chunk implements Inputs {
    /** So many cases are small ones, since a chunk's work is limited. Those of a whole check come to 32 MB at most. */
    private static final int WORTH_KEEPING = 8000;

    private static final int PIECE_BYTES = 1 << 16;

    private final List<Case> cases;
    private final @Nullable Value[] answers;
    private final List<byte[]> pieces = new ArrayList<>();

    Chunk(List<Case> cases) {
        this.cases = cases;
        answers = new Value[cases.size()];
    }

    Case get(int index) {
        Case made = cases.get(index);
        answers[index] = made.expected();
        return made;
    }

    Value answer(int index) {
        Value known = answers[index];
        return known == null ? get(index).expected() : known;
    }

    @Override
    public List<Input> all() {
        return Lists.lazy(cases.size(), index -> get(index).input());
    }

    @Override
    public synchronized Stream<byte[]> encoded(Function<Input, byte[]> encoding) {
        if (size() < WORTH_KEEPING) {
            return Inputs.super.encoded(encoding);
        }
        if (pieces.isEmpty()) {
            pieces.addAll(inPieces(encoding));
        }
        return pieces.stream();
    }

    private List<byte[]> inPieces(Function<Input, byte[]> encoding) {
        List<byte[]> made = new ArrayList<>();
        ByteArrayOutputStream piece = new ByteArrayOutputStream();
        for (int index = 0; index < cases.size(); index++) {
            piece.writeBytes(encoding.apply(get(index).input()));
            if (piece.size() >= PIECE_BYTES || index == cases.size() - 1) {
                made.add(piece.toByteArray());
                piece.reset();
            }
        }
        return made;
    }
}
