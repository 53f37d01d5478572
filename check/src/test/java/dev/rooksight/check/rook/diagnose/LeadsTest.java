package dev.rooksight.check.rook.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Direction;
import dev.rooksight.RookCaptures;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Generator;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.rook.finding.RookLead;
import dev.rooksight.check.solution.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadsTest {
    private static Optional<RookLead> fromMap(String rows) {
        return Leads.of(new PawnMap(List.of(rows.split("/", -1)), Set.of()), List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "R..-/..../-..., FAR_END, DOWN RIGHT",
        "R-../..../...., NEXT_TO_ROOK, RIGHT",
        "R.../-.../-..., ON_RAY, DOWN",
        "RB++/..../...., BEHIND_PIECE, RIGHT",
        "R.../.+../..!., OFF_RAYS, ''"
    })
    void aPlainShapeOnTheMapIsTheLead(String rows, RookLead.Place place, String directions) {
        Set<Direction> expected = Stream.of(Direction.values())
                .filter(each -> directions.contains(each.name()))
                .collect(Collectors.toSet());
        assertThat(fromMap(rows)).contains(new RookLead.FailsOnlyAt(place, expected));
    }

    @Test
    void aMixedMapGivesNone() {
        assertThat(fromMap("R-../.+../....")).isEmpty();
    }

    @Test
    void aShapeThatOtherBoardsDoNotBearOutIsNoLead() {
        PawnMap farEndGoingRight = new PawnMap(List.of("R..-", "...."), Set.of());
        BoardTrial goingLeft = new BoardTrial(new char[][] {{'p', '.', 'R'}}, 1, Reply.of(0));
        assertThat(Leads.of(farEndGoingRight, List.of(goingLeft))).containsInstanceOf(RookLead.FailsOn.class);
    }

    @Test
    void otherwiseItIsWhatTheFailedBoardsShare() {
        List<BoardTrial> trials = new ArrayList<>();
        for (char[][] board : Generator.samples(Task.PUZZLE, 500)) {
            int right = RookCaptures.numRookCaptures(board);
            trials.add(new BoardTrial(board, right, Reply.of(right > 1 ? right + 1 : right)));
        }
        int failed = (int) trials.stream().filter(trial -> trial.expected() > 1).count();
        assertThat(Leads.of(PawnMap.NONE, trials))
                .contains(new RookLead.FailsOn(failed, 500, failed, 0, RookLead.Feature.SEVERAL_CAPTURES));
    }
}
