package dev.rooksight.web.rook;

import org.teavm.jso.JSExport;

/** Where TeaVM starts: the one global function that the page's script calls. */
public final class Exports {
    private Exports() {}

    /** Opens a good {@link Address}. */
    @JSExport
    public static Editor openEditor(String address) {
        return new Editor(address);
    }
}
