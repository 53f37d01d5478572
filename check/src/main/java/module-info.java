/** Checks a solution of the puzzle from a test, under any test framework. */
module dev.rooksight.check {
    requires transitive dev.rooksight;
    requires static org.jspecify;

    exports dev.rooksight.check;
}
