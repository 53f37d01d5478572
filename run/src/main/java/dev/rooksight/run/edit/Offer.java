package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operator's edit at one place.
 *
 * @param slip the same for edits that may have to be made together; null if there are no such
 */
record Offer(
        Operator operator, Likelihood likelihood, @Nullable String slip, Span place, List<Change> changes) {
    /** Places are alike if they are anywhere, on one line, in one block, after the same token or before the same token. */
    List<String> likenesses() {
        return List.of(
                "anywhere",
                "line " + place.line(),
                "block " + place.statement().block().statements().get(0).span().first(),
                "after " + place.previous().text(),
                "before " + place.next().text());
    }
}
