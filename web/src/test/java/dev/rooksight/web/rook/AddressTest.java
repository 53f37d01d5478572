package dev.rooksight.web.rook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rooksight.Board;
import dev.rooksight.draw.Explanation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AddressTest {
    static Stream<String> stored() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/addresses.txt")).stream()
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("stored")
    void aStoredLinkOpensWhole(String line) {
        String[] parts = line.split(" ", 3);
        Address address = Address.parse(parts[0]);
        assertThat(address.board()).isEqualTo(Board.of(parts[1].split("/")));
        assertThat(Explanation.of(address.board(), address.rules()).answer()).isEqualTo(parts[2]);
        assertThat(address).hasToString(parts[0]);
    }

    @Test
    void oneThatIsTypedMayHaveAnyOrderAndAWholeFen() {
        assertThat(Address.parse("moves&side=white&board=Rp/2 w - - 0 1&")).hasToString("board=Rp/2&moves");
    }

    @ParameterizedTest
    @CsvSource({
        "moves, board=FEN",
        "board=, a rank",
        "board=Rp/3, a rank of 2 squares",
        "board=R%p, letters and numbers",
        "board=99999999999999999999R, at most 64",
        "board=R&side=red, 'side=red'",
        "board=R&board=p, one board"
    })
    void aBadOneSaysWhy(String address, String words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Address.parse(address))
                .withMessageContaining(words);
    }
}
