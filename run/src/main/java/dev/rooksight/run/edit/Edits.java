package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Token;
import dev.rooksight.run.syntax.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Collects the edits of a solution. Each kind offers its edits at one place each, with the name of the slip that it undoes.
 * A slip is often copied with its loop, so this adds the same edit at all like places too.
 */
public final class Edits {
    /** A method with fewer tokens is a stub. */
    private static final int MIN_TOKENS = 30;

    /** A slip that is made at more places than this is no slip. */
    private static final int MAX_LIKE_PLACES = 64;

    private final int wanted;
    private final Map<Likelihood, List<Edit>> single = new EnumMap<>(Likelihood.class);
    private final Map<List<Object>, Edit> repeated = new LinkedHashMap<>();

    private Edits(int wanted) {
        this.wanted = wanted;
    }

    /** The likeliest first, and no two alike. None for a stub. Only so many of each likelihood are kept, since no more are tried. */
    public static List<Edit> of(List<ParsedFile> files, String method, int wanted) {
        List<Member> members = Reach.of(files, method);
        if (members.stream().mapToLong(member -> member.indexes().count()).sum() < MIN_TOKENS) {
            return List.of();
        }
        Edits edits = new Edits(wanted);
        Variables variables = new Variables(Stream.concat(members.stream(), Reach.unusedVariables(files.get(0)))
                .distinct()
                .toList());
        for (Member member : members) {
            Places places = edits.new Places(member, variables);
            TokenEdits tokenEdits = new TokenEdits(places);
            ValueEdits valueEdits = new ValueEdits(places);
            member.indexes().forEach(tokenEdits::offer);
            member.indexes().forEach(valueEdits::offer);
            member.indexes().forEach(new ConditionEdits(places)::offer);
            member.indexes().forEach(new BoundsEdits(places)::offer);
            member.indexes().forEach(new IdiomEdits(places)::offer);
            new StatementEdits(places).offerAll();
            LoopEdits loopEdits = new LoopEdits(places);
            member.statements().stream().filter(Statement::isLoop).forEach(loopEdits::offer);
            member.indexes().forEach(loopEdits::offerOrderedEnds);
            member.statements().forEach(new StateEdits(places)::offer);
            Additions additions = new Additions(places);
            additions.offerAll();
            members.forEach(additions::offerReset);
            new DirectionEdits(places).offerAll(members);
        }
        Set<List<Object>> seen = new HashSet<>();
        return Stream.concat(edits.single.values().stream().flatMap(List::stream), edits.repeated.values().stream())
                .sorted(Comparator.comparing(Edit::likelihood))
                .filter(edit -> seen.add(List.of(edit.file(), edit.parts())))
                .toList();
    }

    /** Takes the edits of one function or variable. */
    final class Places {
        final Member member;
        final Variables variables;

        private Places(Member member, Variables variables) {
            this.member = member;
            this.variables = variables;
        }

        /** New text for the tokens from one to another, both included. */
        void replace(Likelihood likelihood, int first, int last, String text) {
            Tokens tokens = member.tokens();
            if (!tokens.text(first, last).equals(text)) {
                add(
                        likelihood,
                        tokens.text(first, last) + " to " + text,
                        first,
                        last,
                        List.of(Change.replace(tokens, first, last, text)));
            }
        }

        /** More text in front of a token. */
        void prefix(Likelihood likelihood, String slip, int at, String text) {
            Token token = member.tokens().get(at);
            add(
                    likelihood,
                    slip,
                    at,
                    at,
                    List.of(new Change(token.start(), token.start(), text, List.of(token.line()), false)));
        }

        /** More text after a token. */
        void append(Likelihood likelihood, String slip, int at, String text) {
            add(likelihood, slip, at, at, List.of(Change.after(member.tokens().get(at), text)));
        }

        /** A new statement, if one may stand there. */
        void insert(Likelihood likelihood, String slip, Slot slot, String text) {
            if (member.layout().isOpen(slot)) {
                add(
                        likelihood,
                        slip,
                        slot.neighbour().first(),
                        slot.neighbour().last(),
                        List.of(member.layout().insert(slot, text, "")));
            }
        }

        void replace(Likelihood likelihood, int token, String text) {
            replace(likelihood, token, token, text);
        }

        /**
         * An edit at the tokens from one to another.
         *
         * @param slip the same for edits that may have to be made together; empty if there are no such
         */
        void add(Likelihood likelihood, String slip, int first, int last, List<Change> changes) {
            Edit edit = new Edit(member.index(), likelihood, List.of(changes));
            List<Edit> alike = single.computeIfAbsent(likelihood, unused -> new ArrayList<>());
            if (alike.size() == wanted) {
                return;
            }
            alike.add(edit);
            if (slip.isEmpty() || likelihood == FAR_FETCHED) {
                return;
            }
            Tokens tokens = member.tokens();
            // Places are alike if they are anywhere, on one line, in one block, after the same token or before the same
            // token.
            for (String place : List.of(
                    "",
                    "line " + tokens.get(first).line(),
                    "block "
                            + member.statementAt(first)
                                    .block()
                                    .statements()
                                    .get(0)
                                    .first(),
                    "after " + tokens.get(first - 1).text(),
                    "before " + tokens.get(last + 1).text())) {
                repeated.merge(
                        List.of(member.index(), slip, place),
                        edit,
                        (earlier, next) -> earlier.parts().size() < MAX_LIKE_PLACES
                                ? earlier.and(next).orElse(earlier)
                                : earlier);
            }
        }
    }
}
