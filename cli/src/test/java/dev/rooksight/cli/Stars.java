package dev.rooksight.cli;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import java.util.List;

/** The smallest exercise that is not the rook: count the stars in a grid. CONTRIBUTING.md points here. */
final class Stars implements Exercise, Wording {
    private static final Group EXAMPLES = new Group("examples", "The examples");

    /** The grid of 2 by 3 whose stars are the bits of the number. */
    private static Case numbered(int number) {
        char[][] sky = new char[2][3];
        for (int cell = 0; cell < 6; cell++) {
            sky[cell / 3][cell % 3] = (number >> cell & 1) == 1 ? '*' : '/';
        }
        return new Case(Input.of(sky), Value.of(Integer.bitCount(number)));
    }

    @Override
    public Signature signature() {
        return new Signature("countStars", List.of(new Signature.Parameter("sky", Type.CHAR_GRID)), Type.INT);
    }

    @Override
    public List<Case> cases() {
        return Lists.lazy(64, Stars::numbered);
    }

    @Override
    public List<Case> cases(Group group) {
        return examples();
    }

    @Override
    public List<Case> examples() {
        return cases().subList(0, 3);
    }

    @Override
    public List<Group> groups() {
        return List.of(EXAMPLES, Group.wholeCheck(this));
    }

    @Override
    public Sample sample() {
        return new Sample(cases(), work(), input -> true);
    }

    @Override
    public int work() {
        return 6;
    }

    @Override
    public int complexity(Input input) {
        return input.toString().replaceAll("[^*]", "").length();
    }

    @Override
    public Wording wording() {
        return this;
    }

    @Override
    public String rule() {
        return "The task is to count the stars.";
    }

    @Override
    public List<String> statement() {
        return List.of("Return how many cells of the sky are '*'.");
    }
}
