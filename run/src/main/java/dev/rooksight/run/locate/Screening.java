package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries many edits at once on a sample of cases. Most break the first few cases that they get, so only the survivors of
 * each round get more.
 */
final class Screening {
    /**
     * An edit that brings the answers nearer to the right ones.
     *
     * @param error how far off they still are over the sample; 0 if all are right
     */
    record Helpful(Edit edit, int error) {}

    /**
     * What came of it.
     *
     * @param right how many cases the solution got right before any of the edits
     * @param wrong how many it got wrong
     * @param gaveUp whether too many edits hung or ended their process
     * @param fixFailing the edits that got the report's failing case right
     */
    record Result(List<Helpful> helpful, int right, int wrong, boolean gaveUp, Set<Edit> fixFailing) {}

    /** How many wrong cases and right ones a round has, and how many edits may enter it. */
    private record Round(int wrong, int right, int edits) {}

    private static final int ALL = Integer.MAX_VALUE;
    private static final List<Round> ROUNDS =
            List.of(new Round(8, 4, ALL), new Round(24, 32, ALL), new Round(ALL, ALL, 16));

    /** An answer that is further off than this is only wrong. */
    private static final int MAX_ERROR = 8;

    private static final int NO_ANSWER_ERROR = 2;

    /** Stands for the distance of a crash, a hang or an answer of another type. */
    private static final int NO_ANSWER = -1;

    /** A case of the sample, and how far off the solution was before any of the edits. */
    private record Question(Case asked, int distanceBefore) {
        int errorBefore() {
            return error(distanceBefore);
        }

        /** A crash is never an improvement. Where there was no answer any is one, since a second fault may hide behind the first. */
        int error(int distance) {
            if (distanceBefore == NO_ANSWER) {
                return distance == NO_ANSWER ? NO_ANSWER_ERROR : Math.min(distance, NO_ANSWER_ERROR - 1);
            }
            return distance == NO_ANSWER ? Math.max(1, distanceBefore) : distance;
        }
    }

    private final Setup setup;
    private final CandidateRunner runner;
    private final Sample sample;
    private final Set<Integer> fixFailing = new HashSet<>();

    private Screening(Setup setup, CandidateRunner runner, Sample sample) {
        this.setup = setup;
        this.runner = runner;
        this.sample = sample;
    }

    /**
     * Builds and runs the edits in a workspace of their own.
     *
     * @param base what each edit is compared with: nothing, or an earlier edit that they all include
     * @param others edits that share the build, but do not compete with the first for the places in a round
     */
    static Result of(Setup setup, List<Source> files, Sample sample, Edit base, List<Edit> edits, List<Edit> others)
            throws IOException {
        setup.editsTried().add(edits.size() + others.size());
        List<Edit> versions =
                Stream.of(List.of(base), edits, others).flatMap(List::stream).toList();
        Candidates candidates = new Candidates(
                versions.stream().map(edit -> edit.applyTo(files)).toList(), setup.signature(), maxSteps(sample));
        try {
            return setup.use(workspace -> {
                Program program = setup.language().buildCandidates(candidates, workspace);
                return new Screening(setup, new CandidateRunner(setup.driver(program, workspace)), sample)
                        .run(versions, edits.size());
            });
        } catch (CheckAbortedException cannotBeBuiltTogether) {
            return new Result(List.of(), 0, 0, true, Set.of());
        }
    }

    /** Enough for a solution that compares every pair of elements in a small case. */
    private static int maxSteps(Sample sample) {
        return 2000 + 150 * sample.work();
    }

    /** For each version, how far off it is on each case. */
    private int[][] distances(List<Integer> versions, List<Case> cases) {
        int[][] distances = new int[versions.size()][cases.size()];
        Stream.of(distances).forEach(row -> Arrays.fill(row, NO_ANSWER));
        runner.ask(versions, Lists.map(cases, Case::input), (version, at, answer) -> {
            if (setup.exercise().isPossible(answer)) {
                distances[version][at] = (int)
                        Math.min(MAX_ERROR, Math.ceil(cases.get(at).expected().distanceTo(answer)));
            }
        });
        return distances;
    }

    private Result run(List<Edit> versions, int lastOfFirst) {
        int[] before = distances(List.of(0), sample.cases())[0];
        List<Question> right = new ArrayList<>();
        List<Question> wrong = new ArrayList<>();
        for (int index = 0; index < before.length; index++) {
            (before[index] == 0 ? right : wrong).add(new Question(sample.cases().get(index), before[index]));
        }
        // The least simple cases make most use of the code.
        Collections.reverse(right);
        Map<Integer, Integer> errors = new TreeMap<>();
        IntStream.range(1, wrong.isEmpty() ? 0 : versions.size()).forEach(version -> errors.put(version, 0));
        for (Round round : ROUNDS) {
            Comparator<Integer> bestFirst =
                    Comparator.<Integer, Integer>comparing(errors::get).thenComparing(versions::get, Edit.PLAINEST);
            List<Integer> entered = errors.keySet().stream()
                    .collect(Collectors.partitioningBy(version -> version <= lastOfFirst))
                    .values()
                    .stream()
                    .flatMap(half -> half.stream().sorted(bestFirst).limit(round.edits))
                    .sorted()
                    .toList();
            List<Question> questions = new ArrayList<>(Lists.spread(wrong, round.wrong));
            questions.addAll(Lists.spread(right, round.right));
            errors.clear();
            errors.putAll(survivors(entered, questions));
        }
        List<Helpful> helpful = errors.entrySet().stream()
                .map(each -> new Helpful(versions.get(each.getKey()), each.getValue()))
                .toList();
        return new Result(
                helpful,
                right.size(),
                wrong.size(),
                runner.hasGivenUp(),
                fixFailing.stream().map(versions::get).collect(Collectors.toSet()));
    }

    /**
     * The versions that do clearly more good than harm, each with its error. Two faults may cancel out on a case, so
     * fixing one of them can do some harm.
     */
    private Map<Integer, Integer> survivors(List<Integer> versions, List<Question> questions) {
        int[][] distances = distances(versions, Lists.map(questions, Question::asked));
        Map<Integer, Integer> survivors = new TreeMap<>();
        for (int index = 0; index < versions.size(); index++) {
            int total = 0;
            int good = 0;
            int harm = 0;
            for (int at = 0; at < questions.size(); at++) {
                int error = questions.get(at).error(distances[index][at]);
                if (error == 0 && questions.get(at).asked.equals(setup.failing())) {
                    fixFailing.add(versions.get(index));
                }
                total += error;
                good += Math.max(0, questions.get(at).errorBefore() - error);
                harm += Math.max(0, error - questions.get(at).errorBefore());
            }
            if (good > 0 && good >= 2 * harm) {
                survivors.put(versions.get(index), total);
            }
        }
        return survivors;
    }
}
