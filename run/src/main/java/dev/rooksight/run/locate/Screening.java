package dev.rooksight.run.locate;

import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries many edits at once on a sample of boards. Most break the first few boards that they get, so only the survivors of
 * each round get more.
 */
final class Screening {
    /** An edit that breaks no board of the sample and fixes some, and how many are still wrong after it. */
    record Helpful(Edit edit, int stillWrong) {}

    /**
     * What came of it.
     *
     * @param right how many boards the solution got right before any of the edits
     * @param wrong how many it got wrong
     * @param gaveUp whether too many edits hung or ended their process
     */
    record Result(List<Helpful> helpful, int right, int wrong, boolean gaveUp) {}

    /** How many wrong boards and right ones a round has, and how many edits may enter it. */
    private record Round(int wrong, int right, int edits) {}

    private static final int ALL = Integer.MAX_VALUE;
    private static final List<Round> ROUNDS =
            List.of(new Round(8, 4, ALL), new Round(24, 32, ALL), new Round(ALL, ALL, 16));

    private final CandidateRunner runner;
    private final Sample sample;

    private Screening(CandidateRunner runner, Sample sample) {
        this.runner = runner;
        this.sample = sample;
    }

    /**
     * Builds and runs the edits in a workspace of their own.
     *
     * @param base what each edit is compared with: nothing, or an earlier edit that they all include
     */
    static Result of(Setup setup, List<Source> files, Sample sample, Edit base, List<Edit> edits) throws IOException {
        setup.editsTried().add(edits.size());
        List<Edit> versions = Stream.concat(Stream.of(base), edits.stream()).toList();
        Candidates candidates = new Candidates(
                versions.stream().map(edit -> edit.applyTo(files)).toList(), setup.method(), sample.maxSteps());
        try {
            return setup.workspaces().use(workspace -> {
                Program program = setup.language().buildCandidates(candidates, workspace);
                return new Screening(
                                new CandidateRunner(setup.driver(program, CandidateRunner.METHOD, workspace)), sample)
                        .run(versions);
            });
        } catch (CheckAbortedException cannotBeBuiltTogether) {
            return new Result(List.of(), 0, 0, true);
        }
    }

    private Result run(List<Edit> versions) {
        BitSet before = ask(List.of(0), sample.boards()).get(0);
        List<char[][]> right = new ArrayList<>();
        List<char[][]> wrong = new ArrayList<>();
        for (int index = 0; index < sample.boards().size(); index++) {
            (before.get(index) ? right : wrong).add(sample.boards().get(index));
        }
        // Crowded boards make most use of the code.
        Collections.reverse(right);
        Map<Integer, Integer> stillWrong = new TreeMap<>();
        IntStream.range(1, wrong.isEmpty() ? 0 : versions.size()).forEach(version -> stillWrong.put(version, 0));
        for (Round round : ROUNDS) {
            List<Integer> entered = stillWrong.keySet().stream()
                    .sorted(Comparator.<Integer, Integer>comparing(stillWrong::get)
                            .thenComparing(versions::get, Edit.PLAINEST))
                    .limit(round.edits)
                    .sorted()
                    .toList();
            stillWrong.clear();
            stillWrong.putAll(survivors(entered, Sample.spread(wrong, round.wrong), Sample.spread(right, round.right)));
        }
        List<Helpful> helpful = stillWrong.entrySet().stream()
                .map(each -> new Helpful(versions.get(each.getKey()), each.getValue()))
                .toList();
        return new Result(helpful, right.size(), wrong.size(), runner.hasGivenUp());
    }

    /** The versions that keep all the right boards and fix a wrong one, each with how many it leaves wrong. */
    private Map<Integer, Integer> survivors(List<Integer> versions, List<char[][]> wrong, List<char[][]> right) {
        List<BitSet> answers = ask(versions, Boards.join(right, wrong));
        Map<Integer, Integer> survivors = new TreeMap<>();
        for (int index = 0; index < versions.size(); index++) {
            int fixed = answers.get(index).cardinality() - right.size();
            if (answers.get(index).nextClearBit(0) >= right.size() && fixed > 0) {
                survivors.put(versions.get(index), wrong.size() - fixed);
            }
        }
        return survivors;
    }

    private List<BitSet> ask(List<Integer> versions, List<char[][]> boards) {
        int[] expected = boards.stream()
                .mapToInt(board -> Boards.answer(board, sample.task().rules()))
                .toArray();
        return runner.rightAnswers(versions, boards, expected);
    }
}
