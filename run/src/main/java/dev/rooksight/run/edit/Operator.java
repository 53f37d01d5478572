package dev.rooksight.run.edit;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One kind of small edit, which undoes one kind of slip.
 *
 * @param name in lower case with hyphens, and unique among those that a search uses
 * @param action offers its edits of one function or variable
 */
public record Operator(String name, Stage stage, BiConsumer<Sites, Editor> action) {
    /** Of edits that are equally likely, those of an earlier stage are tried first. */
    public enum Stage {
        TOKEN,
        VALUE,
        CONDITION,
        BOUNDS,
        IDIOM,
        STATEMENT,
        LOOP,
        STATE,
        ADDITION,
        DATA;

        /** An operator of this stage, which looks at each site of some kind, such as {@link Sites#calls}. */
        public <T> Operator operator(String name, Function<Sites, Stream<T>> kind, BiConsumer<T, Editor> atEach) {
            return new Operator(
                    name, this, (sites, editor) -> kind.apply(sites).forEach(site -> atEach.accept(site, editor)));
        }
    }

    /**
     * An operator that puts one token in place of another. It changes a name only where that is called, so the names must
     * be those of harmless functions.
     *
     * @param rows with semicolons between them. Each has a token, and then those that may have been meant
     */
    public static Operator table(String name, Likelihood likelihood, String rows) {
        Map<String, List<String>> table = Stream.of(rows.split("; ", -1))
                .map(row -> List.of(row.split(" ", -1)))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
        return Stage.TOKEN.operator(name, Sites::tokens, (token, editor) -> {
            if (table.containsKey(token.text()) && Sites.hasUsualMeaning(token)) {
                table.get(token.text()).forEach(other -> editor.replace(likelihood, token, other));
            }
        });
    }
}
