package dev.rooksight.web.rook;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSProperty;

/** A message for the page to show, and how serious it is. */
public final class Notice {
    static final Notice NOTHING = plain("");

    private final String kind;
    private final String text;

    private Notice(String kind, String text) {
        this.kind = kind;
        this.text = text;
    }

    static Notice plain(String text) {
        return new Notice("", text);
    }

    static Notice warning(String text) {
        return new Notice("warning", text);
    }

    static Notice error(String text) {
        return new Notice("error", text);
    }

    /** The CSS class to show it with: {@code error}, {@code warning} or nothing. */
    @JSExport
    @JSProperty
    public String getKind() {
        return kind;
    }

    @JSExport
    @JSProperty
    public String getText() {
        return text;
    }
}
