/** Runs a file or a command as a solution. It is no library: only Rooksight's own modules may use it. */
@SuppressWarnings({"module", "requires-automatic"}) // Those are built later, and the diff library declares no module.
module dev.rooksight.run {
    requires transitive dev.rooksight.check;
    requires com.fasterxml.jackson.core;
    requires io.github.javadiffutils;
    requires java.compiler;
    requires jdk.compiler;
    requires org.objectweb.asm.tree;
    requires org.snakeyaml.engine;
    requires static org.jspecify;

    exports dev.rooksight.run to
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.run.command to
            dev.rooksight.cli;
    exports dev.rooksight.run.driver to
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.run.exercise to
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.run.language to
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.run.process to
            dev.rooksight.grade,
            dev.rooksight.cli;
    exports dev.rooksight.run.source to
            dev.rooksight.grade,
            dev.rooksight.cli;
}
