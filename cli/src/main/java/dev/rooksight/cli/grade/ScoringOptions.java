package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.grade.Scoring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change how a score is worked out. */
final class ScoringOptions {
    private static final double USUAL_WEIGHT = 20;

    @Option(
            names = "--weights",
            paramLabel = "GROUP=N",
            split = ",",
            description = "The weights of the groups, such as examples=0,edges=40; 20 for any not named.")
    List<String> weights = new ArrayList<>();

    @Option(names = "--near-miss", paramLabel = "N", description = "The least score if a small change makes it pass.")
    @Nullable
    Integer nearMiss;

    Scoring scoring(List<Group> groups) {
        if (nearMiss != null && (nearMiss < 0 || nearMiss > 100)) {
            throw new Failure("--near-miss: found " + nearMiss + ", expected a score from 0 to 100");
        }
        Map<Group, Double> given = new HashMap<>();
        for (String weight : weights) {
            Matcher pair =
                    Pattern.compile(" *(\\w+) *= *(\\d{1,9}(\\.\\d+)?) *").matcher(weight);
            if (!pair.matches()) {
                throw new Failure("--weights: found '" + weight
                        + "', expected a group and a number of 0 or more, such as edges=40");
            }
            if (given.put(group(pair.group(1), groups), Double.valueOf(pair.group(2))) != null) {
                throw new Failure("--weights: " + pair.group(1) + " is given twice");
            }
        }
        Map<Group, Double> byGroup = new LinkedHashMap<>();
        groups.forEach(group -> byGroup.put(group, given.getOrDefault(group, USUAL_WEIGHT)));
        Scoring scoring = new Scoring(byGroup, Objects.requireNonNullElse(nearMiss, 0));
        if (scoring.weight(groups) == 0) {
            throw new Failure("--weights: every weight is 0, so there is nothing to score");
        }
        return scoring;
    }

    private static Group group(String name, List<Group> groups) {
        return groups.stream()
                .filter(group -> group.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new Failure("--weights: found the group '" + name + "', expected " + PlainText.choice(groups)));
    }
}
