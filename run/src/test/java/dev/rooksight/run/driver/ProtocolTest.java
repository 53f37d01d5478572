package dev.rooksight.run.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.rooksight.Square;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProtocolTest {
    private static final Diagnostic ON_3 = new Diagnostic(Location.of(3), "line 9: oops");

    static Stream<Arguments> lines() {
        return Stream.of(
                arguments("-1", new DriverEvent.Answer("-1")),
                arguments("-", new DriverEvent.VersionFailed()),
                arguments("?None", new DriverEvent.OtherAnswer("None")),
                arguments("readying", new DriverEvent.Answer("readying")),
                arguments("ready", new DriverEvent.Ready()),
                arguments("!3 line 9: oops", new DriverEvent.Crash(ON_3)),
                arguments("!0 oops", new DriverEvent.Crash(new Diagnostic(null, "oops"))),
                arguments(
                        "!3<My Ray.java> oops",
                        new DriverEvent.Crash(new Diagnostic(new Location("My Ray.java", 3), "oops"))),
                arguments("!3:%zz oops", new DriverEvent.Crash(new Diagnostic(null, "3:%zz oops"))),
                arguments("~3", new DriverEvent.Hang(Location.of(3))),
                arguments("~0", new DriverEvent.Hang(null)),
                arguments("warning 3 line 9: oops", new DriverEvent.Warning(ON_3)),
                arguments("missing", new DriverEvent.Missing(List.of())),
                arguments("missing 3 line 9: oops", new DriverEvent.Missing(List.of(ON_3))),
                arguments("chose 2 7 Outer.Solution", new DriverEvent.Chose(new Choice(2, "Outer.Solution", 7))),
                arguments("@3 write 0 1 'R'", new DriverEvent.Write(Location.of(3), new Square(0, 1), "'R'")),
                arguments("@3 0 -1", new DriverEvent.Read(Location.of(3), 0, -1, false)),
                arguments("@3 0 1 bulk", new DriverEvent.Read(Location.of(3), 0, 1, true)),
                arguments("@3 8", new DriverEvent.Read(Location.of(3), 8, null, false)),
                arguments(
                        "@3<ray.py> step 2 5 walk\tr\t0\tcell\t'p q'",
                        new DriverEvent.Step(
                                new Location("ray.py", 3), "walk", 2, false, 5, Map.of("r", "0", "cell", "'p q'"))),
                arguments("@3 call 1 0 walk", new DriverEvent.Step(Location.of(3), "walk", 1, true, 0, Map.of())),
                arguments("@3 odd NaN", new DriverEvent.OddIndex(Location.of(3), "NaN")),
                arguments("@3 99999999999 0", new DriverEvent.Unseen()),
                arguments("#It cannot.", new DriverEvent.GaveUp("It cannot.")));
    }

    @ParameterizedTest
    @MethodSource("lines")
    void readsEachLine(String line, DriverEvent event) {
        assertThat(Protocol.parse(line)).isEqualTo(event);
    }

    @Test
    void aCompilersErrorsCrossFromAnotherProcessUnchanged() {
        Problem problem = new Problem.DoesNotCompile(
                List.of(ON_3, new Diagnostic(new Location("格 子.java", 2), 17, "oops\n  symbol: x")),
                List.of(new Mismatch(Mismatch.Kind.OLD_JAVA, List.of("17"))));
        Loading loading = new Loading("solve", List.of(), null);
        assertThatThrownBy(() -> Protocol.lines(problem).forEach(line -> loading.take(Protocol.parse(line))))
                .isInstanceOfSatisfying(
                        CheckAbortedException.class,
                        aborted -> assertThat(aborted.problem()).isEqualTo(problem));
    }
}
