/**
 * Checks a solution of the puzzle from a test, under any test framework. The other packages are shared with Rooksight's
 * own modules only, and may change in any release.
 */
@SuppressWarnings("module") // Those modules are built after this one.
module dev.rooksight.check {
    requires transitive dev.rooksight;
    requires static org.jspecify;

    exports dev.rooksight.check;
    exports dev.rooksight.check.diagnose to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.check.exercise to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.described to
            dev.rooksight.run,
            dev.rooksight.cli;
    exports dev.rooksight.check.inputs to
            dev.rooksight.run;
    exports dev.rooksight.check.finding to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.report to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.solution to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.threads to
            dev.rooksight.run,
            dev.rooksight.cli;
    exports dev.rooksight.check.text to
            dev.rooksight.run,
            dev.rooksight.grade,
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.rook to
            dev.rooksight.run,
            dev.rooksight.cli;
    exports dev.rooksight.check.rook.boards to
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.rook.finding to
            dev.rooksight.web,
            dev.rooksight.cli;
    exports dev.rooksight.check.rook.mistakes to
            dev.rooksight.cli;
    exports dev.rooksight.check.rook.trace to
            dev.rooksight.web;
}
