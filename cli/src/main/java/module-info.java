/** The command {@code rook}: its options, and the writers of its results. */
module dev.rooksight.cli {
    requires dev.rooksight.grade;
    requires dev.rooksight.web;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.xml;
    requires static org.jspecify;
}
