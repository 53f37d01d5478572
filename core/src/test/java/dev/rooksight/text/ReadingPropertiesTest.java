package dev.rooksight.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.RandomBoards;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadingPropertiesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 3000);

    private final Random random = new Random(999);
    private final Spellings spellings = new Spellings(random);

    private Board board() {
        boolean usual = random.nextBoolean();
        int width = usual ? 8 : 3 + random.nextInt(10);
        int height = usual ? 8 : 3 + random.nextInt(10);
        char[][] cells = RandomBoards.cells(random, width, height, usual ? "ppB" : "RrppPBbKqn");
        cells[random.nextInt(height)][0] = 'p';
        cells[random.nextInt(height)][1 + random.nextInt(width - 1)] = 'R';
        return Board.of(cells);
    }

    private String spell(Board board, Notation notation) {
        return switch (notation) {
            case ARRAY -> spellings.array(board);
            case GRID -> spellings.grid(board);
            case FEN -> spellings.fen(board);
        };
    }

    @ParameterizedTest
    @EnumSource
    void writingThenReadingGivesTheSameBoards(Notation notation) {
        for (int round = 0; round < ROUNDS; round++) {
            List<Board> boards = new ArrayList<>();
            StringBuilder text = new StringBuilder();
            int side = round % 2 == 0 ? 3 : 14;
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                int height = (notation == Notation.ARRAY ? 1 : 2) + random.nextInt(side);
                int width = 1 + random.nextInt(side);
                // Short grids eight wide may be the parts of one board.
                Board board = RandomBoards.any(random, width, width >= 7 && width <= 9 ? Math.max(8, height) : height);
                boards.add(board);
                text.append(notation.write(board)).append("\n\n");
            }
            assertThat(Outcome.of(text.toString()).boards())
                    .as("%s", text)
                    .isEqualTo(boards.stream().map(Board::toFen).toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBoardInARandomSpellingReadsBackTheSame(Notation notation) {
        List<String> failures = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Board board = board();
            String text = spellings.decorate(spell(board, notation), notation == Notation.FEN);
            Outcome outcome = Outcome.of(spellings.encode(text));
            if (!outcome.boards().equals(List.of(board.toFen()))
                    || !outcome.errors().isEmpty()) {
                failures.add("\n" + text + "\nis " + board + ", but gave " + outcome);
            }
        }
        assertNone(failures);
    }

    @ParameterizedTest
    @EnumSource
    void aBadCellIsNeverPassedOver(Notation notation) {
        List<String> failures = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            char[][] cells = RandomBoards.cells(random, 8, 8, "pB");
            cells[random.nextInt(8)][0] = 'R';
            int row = random.nextInt(8);
            cells[row][1 + random.nextInt(7)] = 'q';
            cells[row][0] = cells[row][0] == 'R' ? 'R' : 'p';
            String whole = spellings.decorate(spell(Board.of(cells), notation), notation == Notation.FEN);
            char damage = (notation == Notation.FEN ? "?+&*" : "xZ0?").charAt(round % 4);
            String text = whole.replaceFirst("(?<!KQk|E)q(?!uot)|♛", "" + damage);
            Outcome outcome = Outcome.of(text);
            if (!outcome.boards().isEmpty()
                    || outcome.errors().size() != 1
                    || !outcome.errors().get(0).startsWith("line")) {
                failures.add("\n" + text + "\ngave " + outcome);
            }
        }
        assertNone(failures);
    }

    @Test
    void damagedTextGivesBoardsOrTheLibrarysException() {
        byte[] noise = "[]{}()\"',;|/\\<>&#%*-.0189Rp \t\n\r·♜=:".getBytes(StandardCharsets.UTF_8);
        for (int round = 0; round < 5 * ROUNDS; round++) {
            byte[] bytes = spellings.encode(
                    spellings.decorate(spell(board(), List.of(Notation.values()).get(round % 3)), false));
            for (int hits = 1 << random.nextInt(7); hits > 0; hits--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextInt(9) == 0 ? (byte) random.nextInt() : noise[random.nextInt(noise.length)];
            }
            int length = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
            Outcome outcome = Outcome.of(Arrays.copyOf(bytes, length));
            assertThat(outcome.boards().size() + outcome.errors().size()).isPositive();
        }
    }

    /** The fast paths read bytes, so a string goes the general way. */
    @ParameterizedTest
    @EnumSource
    void theFastPathsAgreeWithTheGeneralReader(Notation notation) {
        StringBuilder text = new StringBuilder();
        for (int round = 0; round < (notation == Notation.FEN ? 5 : 1) * ROUNDS; round++) {
            Board board = round % 4 == 0
                    ? RandomBoards.any(random, 8, 8)
                    : Board.of(RandomBoards.cells(random, 8, 8, "RPrp".substring(round % 3, round % 3 + 2)));
            char[] line = (notation.write(board).replace(",", round % 2 == 0 ? "," : ", ")
                            + (notation == Notation.FEN ? " w - - 0 1" : ""))
                    .toCharArray();
            for (int hits = round < 500 ? 0 : random.nextInt(3); hits > 0; hits--) {
                line[random.nextInt(line.length)] = "/1238Rp09x <._é".charAt(random.nextInt(15));
            }
            text.append(line).append(round % 3 == 0 ? "\r\n" : "\n").append(notation == Notation.GRID ? "\n" : "");
        }
        Outcome fast = Outcome.of(text.toString());
        assertThat(fast).isEqualTo(Outcome.of(BoardReader.of(text.toString())));
        assertThat(fast.boards()).hasSizeGreaterThan(ROUNDS / 4);
    }

    @ParameterizedTest
    @EnumSource
    void aBoardLongerThanThePiecesOfALineIsWhole(Notation notation) {
        Board board = Board.of(RandomBoards.cells(random, 900, 900, "RpB"));
        assertThat(Outcome.of(notation.write(board)).boards()).containsExactly(board.toFen());
    }

    @Test
    void aSpreadsheetHoldsAnyNumberOfBoards() {
        String sheet = "p,R,,,,,,\n" + ",,,,,,,\n".repeat(7);
        for (String between : List.of("", ",,,,,,,\n")) {
            assertThat(Outcome.of((sheet + between).repeat(2500)).boards())
                    .hasSize(2500)
                    .containsOnly("pR6/8/8/8/8/8/8/8");
        }
    }

    @Test
    void inPagesOfTextOnlyAConvincingBoardCounts() {
        String prose = "A line of an article about the puzzle.\n".repeat(60);
        for (String board : List.of("R.p\n...", "R,,p\n,,", "p1R/2p", "R1p/3 w", "[\"R.p\", \"...\"]")) {
            assertThat(Outcome.of(prose + board).boards()).as(board).hasSize(1);
        }
        for (String other : List.of("\"p\",\n\"R\",", "_Rp\n_Rp", "Solaris/SVR4", "b2/R2 is a ratio")) {
            assertThat(Outcome.of(prose + other).boards()).as(other).isEmpty();
        }
        assertThat(Outcome.of(prose + "[[\"R\",\".\",\"p\"],[\".\",\".\",\".\"],[")
                        .errors())
                .singleElement()
                .asString()
                .contains("cut short");
    }

    @Test
    void noSolutionIsABoard() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples/solutions"))) {
            assertThat(files.toList())
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    Outcome.of(Files.readAllBytes(file)).errors())
                            .singleElement()
                            .asString()
                            .startsWith("found no board"));
        }
    }

    /** Shows the shortest few. */
    private static void assertNone(List<String> failures) {
        failures.sort((one, other) -> one.length() - other.length());
        assertThat(failures.stream().limit(Integer.getInteger("shown", 5)))
                .as("%d failures", failures.size())
                .isEmpty();
    }
}
