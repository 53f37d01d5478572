package dev.rooksight.web;

import org.teavm.jso.JSExport;

/** Where TeaVM starts: the one global function that the page's script calls. */
public final class Exports {
    private Exports() {}

    /** The rows are letters and dots, parted by slashes. */
    @JSExport
    public static Editor openEditor(String rows) {
        return new Editor(rows);
    }
}
