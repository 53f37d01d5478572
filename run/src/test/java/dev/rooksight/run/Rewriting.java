package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

/** For the tables of what is done to a source. In them, a written {@code \\n} is a line end, and spaces do not count. */
public final class Rewriting {
    private Rewriting() {}

    public static String text(String cell) {
        return cell.replace("\\n", "\n");
    }

    /** Each piece of code must be on the line where it is expected. */
    public static void assertLines(String rewritten, String expected) {
        assertThat(rewritten.replace(" ", "").stripTrailing())
                .isEqualTo(text(expected).replace(" ", ""));
    }
}
