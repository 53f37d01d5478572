package dev.rooksight.check.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.solution.ArrayText;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0.00001, true",
        "0, 0.00002, false",
        "1e9, 1000010000, true",
        "1e9, 1000020000, false",
        "NaN, NaN, true",
        "1, NaN, false",
        "Infinity, Infinity, true",
        "Infinity, 1e308, false",
        "0, -0.0, true"
    })
    void doublesAgreeWithinATolerance(double expected, double actual, boolean agree) {
        Value one = Value.array(List.of(new Value.Real(expected)));
        assertThat(Reply.of(Value.array(List.of(new Value.Real(actual)))).verdict(one))
                .isEqualTo(agree ? Verdict.PASS : Verdict.WRONG);
    }

    @Test
    void aPackedArrayEqualsAPlainOne() {
        List<Value> items = LongStream.range(-5, 5).mapToObj(Value::of).toList();
        assertThat(Value.array(items))
                .isEqualTo(new Value.Array(items))
                .hasSameHashCodeAs(new Value.Array(items))
                .hasToString("[-5,-4,-3,-2,-1,0,1,2,3,4]");
    }

    @Test
    void aVariablesTextIsSplitIntoCellsEvenIfItWasCutShort() {
        assertThat(ArrayText.rows("[(1, 'a]'), [], [{2: 3, 4: 5}, 6..."))
                .containsExactly(List.of("1", "'a]'"), List.of(), List.of("{2: 3, 4: 5}", "6..."));
        assertThat(ArrayText.rows("\"[1, 2]\"")).isEmpty();
    }
}
