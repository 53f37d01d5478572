package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.syntax.ParsedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Lists the edits of a solution: what each operator offers at one place, and the same at all like places. */
public final class Edits {
    /** A slip that is made at more places than this is no slip. */
    private static final int MAX_LIKE_PLACES = 64;

    private static final Comparator<Offer> BY_STAGE_AND_PLACE = Comparator.comparing(
                    (Offer offer) -> offer.operator().stage())
            .thenComparingInt(offer -> offer.place().first());

    /** How early an edit is tried. */
    private record Rank(Likelihood likelihood, boolean isSuspect) {
        /** A far-fetched edit of a suspect line comes before a rare one of any other. */
        static final Comparator<Rank> ORDER = Comparator.comparing(
                        (Rank rank) -> rank.likelihood == FAR_FETCHED ? RARE : rank.likelihood)
                .thenComparing(rank -> !rank.isSuspect)
                .thenComparing(Rank::likelihood);
    }

    private final int wanted;
    private final IntFunction<Set<Integer>> suspectLines;
    private final Map<Rank, List<Edit>> single = new HashMap<>();
    private final Map<List<Object>, Edit> repeated = new LinkedHashMap<>();

    /** Changes that two operators offer are one part, which has the name of the first. */
    private final Map<List<Object>, Edit.Part> parts = new HashMap<>();

    private Edits(int wanted, IntFunction<Set<Integer>> suspectLines) {
        this.wanted = wanted;
        this.suspectLines = suspectLines;
    }

    /**
     * The likeliest first, and no two alike. Among those that are equally likely, those of suspect lines come first. Then
     * each function has its turn, stage by stage and from the top down. Edits at several places come last.
     *
     * @param minTokens a method is a stub, and has no edits, if it has fewer with all that it reaches
     * @param wanted how many of each likelihood are kept, since no more are tried
     * @param suspectLines by the index of their file
     */
    public static List<Edit> of(
            List<ParsedFile> files,
            String method,
            List<Operator> operators,
            int minTokens,
            int wanted,
            IntFunction<Set<Integer>> suspectLines) {
        List<Member> members = Reach.of(files, method);
        if (members.stream().mapToInt(member -> member.span().size()).sum() < minTokens) {
            return List.of();
        }
        Variables variables = new Variables(Stream.concat(members.stream(), Reach.unusedVariables(files.get(0)))
                .distinct()
                .map(Member::statement)
                .toList());
        Edits edits = new Edits(wanted, suspectLines);
        for (Member member : members) {
            Sites sites = new Sites(member, members, variables);
            operators.stream()
                    .flatMap(operator -> edits.offers(operator, member, sites, variables).stream())
                    .sorted(BY_STAGE_AND_PLACE)
                    .forEachOrdered(offer -> edits.add(member.file(), offer));
        }
        Set<List<Object>> seen = new HashSet<>();
        return Stream.concat(edits.single.values().stream().flatMap(List::stream), edits.repeated.values().stream())
                .map(edit -> Map.entry(edits.rank(edit.file(), edit.likelihood(), edit.lines().stream()), edit))
                .sorted(Map.Entry.comparingByKey(Rank.ORDER))
                .map(Map.Entry::getValue)
                .filter(edit -> seen.add(List.of(edit.file(), edit.parts())))
                .toList();
    }

    /** A long function has millions of ways to swap its variables, so those that cannot be wanted are not kept. */
    private List<Offer> offers(Operator operator, Member member, Sites sites, Variables variables) {
        List<Offer> offers = new ArrayList<>();
        Map<Rank, Integer> counts = new HashMap<>();
        operator.action().accept(sites, new Editor(operator, member.statement(), variables, offer -> {
            if (counts.merge(rank(member.file(), offer), 1, Integer::sum) <= wanted) {
                offers.add(offer);
            }
        }));
        return offers;
    }

    private void add(int file, Offer offer) {
        List<Edit> equallyLikely = single.computeIfAbsent(rank(file, offer), unused -> new ArrayList<>());
        if (equallyLikely.size() == wanted) {
            return;
        }
        Edit.Part part = parts.computeIfAbsent(
                List.of(file, offer.changes()),
                unused -> new Edit.Part(offer.operator().name(), offer.changes()));
        Edit edit = new Edit(file, offer.likelihood(), List.of(part));
        equallyLikely.add(edit);
        String slip = offer.slip();
        if (slip != null && offer.likelihood() != FAR_FETCHED) {
            offer.likenesses()
                    .forEach(likeness -> repeated.merge(List.of(file, slip, likeness), edit, Edits::together));
        }
    }

    private Rank rank(int file, Offer offer) {
        return rank(file, offer.likelihood(), offer.changes().stream().flatMap(change -> change.lines().stream()));
    }

    private Rank rank(int file, Likelihood likelihood, Stream<Integer> lines) {
        return new Rank(likelihood, lines.anyMatch(suspectLines.apply(file)::contains));
    }

    private static Edit together(Edit earlier, Edit next) {
        return earlier.parts().size() < MAX_LIKE_PLACES ? earlier.and(next).orElse(earlier) : earlier;
    }
}
