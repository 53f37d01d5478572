package dev.rooksight.check.report;

import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.text.PlainText;
import java.util.List;

/** The words for each {@link SearchResult}. */
final class SearchSentences {
    private SearchSentences() {}

    static String of(SearchResult result, String noun) {
        if (result instanceof SearchResult.Located located) {
            return fix(located) + shown(located, noun);
        } else if (result instanceof SearchResult.NotLocated) {
            return "No small change that makes it pass was found.";
        } else if (result instanceof SearchResult.TooLong) {
            return "It is too long to search for the faulty line.";
        } else if (result instanceof SearchResult.OutOfTime) {
            return "The search for the faulty line ran out of time.";
        } else if (result instanceof SearchResult.NeedsSandbox needs) {
            return "Not searched: there is no sandbox, and " + Sentences.of(List.of(needs.at())) + " uses "
                    + PlainText.shorten(needs.name(), 24) + ".";
        }
        throw Sentences.missing(result);
    }

    private static String fix(SearchResult.Located located) {
        List<String> gaps = located.missingLines().stream()
                .map(fault -> place(located, fault))
                .toList();
        String change = located.changed().isEmpty() ? "" : "small change to " + Sentences.of(located.changed());
        if (gaps.isEmpty()) {
            return "A " + change + " makes it pass.";
        }
        return (gaps.size() == 1 ? "A line is missing " : "Lines are missing ") + PlainText.list(gaps)
                + ". A small addition there" + (change.isEmpty() ? "" : ", with a " + change + ",") + " makes it pass.";
    }

    private static String shown(SearchResult.Located located, String noun) {
        SearchResult.Fault shown = located.shown();
        return shown == null ? "" : " The failing " + noun + " shows only one of them, " + place(located, shown) + ".";
    }

    private static String place(SearchResult.Located located, SearchResult.Fault fault) {
        String preposition = !fault.isMissingLine() ? "on " : fault.lines().size() > 1 ? "between " : "after ";
        return preposition + Sentences.of(located.locations(fault));
    }
}
