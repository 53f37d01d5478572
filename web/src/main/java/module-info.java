/** The pages. It is no library: only the command may use it. */
@SuppressWarnings({"module", "requires-automatic"}) // The command is built later, and TeaVM declares no module.
module dev.rooksight.web {
    requires transitive dev.rooksight.check;
    requires static org.jspecify;
    requires static org.teavm.jso;

    exports dev.rooksight.web to
            dev.rooksight.cli;
    exports dev.rooksight.web.report to
            dev.rooksight.cli;
    exports dev.rooksight.web.rook to
            dev.rooksight.cli;
}
