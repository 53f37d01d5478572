package dev.rooksight.check.report;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.text.PlainText;
import java.util.List;
import java.util.stream.Stream;

/** The words for each {@link RunFact}. */
final class RunFactSentences {
    private static final int MAX_COLUMNS = 40;

    private RunFactSentences() {}

    static String of(RunFact fact) {
        String line = Sentences.of(List.of(fact.at()));
        String subject = Sentences.subject(List.of(fact.at()));
        if (fact instanceof RunFact.ValuesAtCrash crash) {
            return "On that line, " + PlainText.list(Lists.map(crash.variables(), RunFactSentences::state)) + ".";
        } else if (fact instanceof RunFact.NearestName name) {
            return "The nearest name to " + code(name.unknown()) + " is " + code(name.nearest()) + ".";
        } else if (fact instanceof RunFact.NoResult none) {
            return (none.helper().isEmpty() ? "It" : code(none.helper()))
                    + (none.fellOffEnd() ? " reached its end with no return" : " returned no value")
                    + ". The last line that it ran is " + line + ".";
        } else if (fact instanceof RunFact.CallGaveNothing call) {
            return "On " + line + ", " + code(call.call()) + " gave " + call.nothing() + ".";
        } else if (fact instanceof RunFact.PrintedAnswer) {
            return subject + " printed the right answer, but the answer must be returned.";
        } else if (fact instanceof RunFact.EndlessLoop loop) {
            return "The loop on " + line + " goes round and round" + testOf(loop) + ".";
        } else if (fact instanceof RunFact.TestNeverAssigned test) {
            return "The loop on " + line + " tests " + PlainText.list(Lists.map(test.names(), RunFactSentences::code))
                    + ", to which none of its lines assigns.";
        } else if (fact instanceof RunFact.ChangedWhileWalked changed) {
            return subject + " changes " + code(changed.list()) + " while the loop on "
                    + Sentences.of(List.of(changed.loop())) + " walks it.";
        }
        throw Sentences.missing(fact);
    }

    private static String state(RunFact.Variable variable) {
        Integer items = variable.items();
        return code(variable.name())
                + (items == null ? " is " + value(variable) : " has " + PlainText.count(items, "item"));
    }

    private static String testOf(RunFact.EndlessLoop loop) {
        List<String> parts = Stream.concat(
                        loop.constant().stream().map(each -> code(each.name()) + " stays " + value(each)),
                        loop.changing().stream().map(name -> code(name) + " keeps changing"))
                .toList();
        return parts.isEmpty() ? "" : ", while " + PlainText.list(parts);
    }

    private static String value(RunFact.Variable variable) {
        return PlainText.shorten(variable.value(), MAX_COLUMNS);
    }

    private static String code(String text) {
        return "`" + PlainText.shorten(text.replaceAll("\\s+", " "), MAX_COLUMNS) + "`";
    }
}
