package dev.rooksight.check.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Piece;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.rook.finding.RookLead;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Verdict;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The compiler cannot check that every kind of finding has words, so this makes one of each. */
class SentencesTest {
    private static final Wording WORDING = new RookExercise(Variant.PUZZLE).wording();
    private static final Square SQUARE = new Square(0, 1);
    private static final Diagnostic ERROR = new Diagnostic(new Location("Grid.java", 3), "oops");
    private static final RookCause.MakesMistakes MISTAKES =
            new RookCause.MakesMistakes(List.of(new RookCause.KnownMistake("name", Set.of(), "errs", "Look.")));

    private static final SearchResult.Fault GAP = new SearchResult.Fault(List.of(7, 8), true);

    /** A value for each type that a finding holds. */
    private static final List<Object> VALUES = List.of(
            "text",
            SQUARE,
            ERROR,
            MISTAKES,
            Direction.UP,
            new Piece('p'),
            Location.of(3),
            Reply.of(1),
            Verdict.CRASH,
            new Problem.TooSlow(1),
            Value.of(1),
            new RookCause.Timing(8, 0.5),
            RookLead.Place.FAR_END,
            RookLead.Feature.EMPTY_RAY,
            Set.of(Direction.UP),
            new Trace.OddIndex(Location.of(3), "NaN"),
            new Trace.Read(Location.of(3), 0, 1, SQUARE, Trace.Kind.INDEXED),
            new Trace.Write(Location.of(3), SQUARE, "'R'", false, 0),
            new Steps.Step(Location.of(3), "walk", 1, true, 0, 0, Map.of()),
            new Choice(2, "Solution", 3),
            GAP,
            Rules.PUZZLE.rooks(Board.of("p", "R")).iterator().next().rays().get(0));

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Stream.ofNullable(type.getPermittedSubclasses())
                        .flatMap(Stream::of)
                        .flatMap(SentencesTest::kindsOf);
    }

    static Stream<Class<?>> kinds() {
        return Stream.of(Finding.class, Problem.class, Clue.class, RookCause.class, RookLead.class)
                .flatMap(SentencesTest::kindsOf);
    }

    private static Object valueFor(RecordComponent part) {
        Class<?> type = part.getType();
        if (type.isPrimitive()) {
            return type == boolean.class ? (Object) true : (Object) 1;
        } else if (type == List.class) {
            return switch (part.getName()) {
                case "mistakes" -> MISTAKES.mistakes();
                case "readers" -> List.of(Location.of(3));
                case "variables", "constant" -> List.of(new RunFact.Variable("row", "[1, 2]", 2));
                case "names", "changing" -> List.of("i");
                case "faults" -> List.of(GAP);
                case "errors" -> List.of(ERROR);
                case "mismatches" ->
                    Stream.of(Mismatch.Kind.values())
                            .map(kind -> new Mismatch(kind, List.of("1")))
                            .toList();
                default -> List.of(1, 2);
            };
        }
        return VALUES.stream().filter(type::isInstance).findFirst().orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyKindHasWords(Class<?> kind) throws ReflectiveOperationException {
        Object value = kind.getConstructors()[0].newInstance(Stream.of(kind.getRecordComponents())
                .map(SentencesTest::valueFor)
                .toArray());
        assertThat(
                        value instanceof Problem problem
                                ? Sentences.of(problem, "board")
                                : Sentences.of((Finding) value, WORDING))
                .isNotBlank();
    }

    @Test
    void aMissingLineBlamesNoNeighbour() {
        SearchResult.Fault changed = new SearchResult.Fault(List.of(3), false);
        SearchResult.Located located = new SearchResult.Located("", List.of(changed, GAP), changed, null, null);
        assertThat(Sentences.of(located, WORDING))
                .isEqualTo("A line is missing between lines 7 and 8. A small addition there, with a small change "
                        + "to line 3, makes it pass. The failing board shows only one of them, on line 3.");
        assertThat(located.changed()).containsExactly(Location.of(3));
        assertThat(located.lines()).containsExactly(3, 7, 8);
    }

    @Test
    void aCrashInAHelperNamesItsFile() {
        assertThat(Sentences.of(new Outcome.Crashed(ERROR), WORDING)).isEqualTo("Crashed: Grid.java, line 3: oops.");
    }
}
