/** Marks a class. It is no library: only the command may use it. */
@SuppressWarnings("module") // The command is built after this module.
module dev.rooksight.grade {
    requires transitive dev.rooksight.run;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;
    requires org.jsoup;
    requires static org.jspecify;

    exports dev.rooksight.grade to
            dev.rooksight.cli;
    exports dev.rooksight.grade.download to
            dev.rooksight.cli;
    exports dev.rooksight.grade.gradebook to
            dev.rooksight.cli;
}
