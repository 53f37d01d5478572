package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one operator's edits of one function or variable. A slip is often copied with its loop, so the edits of an operator
 * are also tried together, at all like places. {@link #variant} and {@link #alone} narrow that.
 */
public final class Editor {
    private final Operator operator;
    private final Statement member;
    private final Variables variables;
    private final Consumer<Offer> offers;
    private final @Nullable String slip;

    Editor(Operator operator, Statement member, Variables variables, Consumer<Offer> offers) {
        this.operator = operator;
        this.member = member;
        this.variables = variables;
        this.offers = offers;
        slip = operator.name();
    }

    private Editor(Editor like, @Nullable String slip) {
        operator = like.operator;
        member = like.member;
        variables = like.variables;
        offers = like.offers;
        this.slip = slip;
    }

    /** The function or variable that is being edited. */
    public Statement member() {
        return member;
    }

    public Syntax syntax() {
        return member.block().file().syntax();
    }

    public Variables variables() {
        return variables;
    }

    /** For edits that are tried together only with the operator's others of the same variant. */
    public Editor variant(String name) {
        return new Editor(this, operator.name() + " " + name);
    }

    /** For edits that are tried at one place at a time. */
    public Editor alone() {
        return new Editor(this, null);
    }

    /** New text for some code. It is tried together with any operator's edits from the same old text to the same new. */
    public void replace(Likelihood likelihood, Span code, String text) {
        if (!code.text().equals(text)) {
            new Editor(this, code.text() + " to " + text).rewrite(likelihood, code, text);
        }
    }

    /** New text for some code. It is tried together with the operator's other edits, whatever their text. */
    public void rewrite(Likelihood likelihood, Span code, String text) {
        offer(likelihood, code, Change.replace(code, text));
    }

    public void prefix(Likelihood likelihood, Span code, String text) {
        offer(likelihood, code.firstToken(), Change.before(code, text));
    }

    public void append(Likelihood likelihood, Span code, String text) {
        offer(likelihood, code, Change.after(code, text));
    }

    /** A new statement, if one may stand there. */
    public void insert(Likelihood likelihood, Slot slot, String statement) {
        if (slot.isOpen()) {
            offer(likelihood, slot.neighbour().span(), Layout.insert(slot, statement));
        }
    }

    /** Any changes that only make sense together. The place decides which other edits are like it. */
    public void offer(Likelihood likelihood, Span place, Change... changes) {
        if (!place.isEmpty() && place.file().span().contains(place)) {
            offers.accept(new Offer(operator, likelihood, slip, place, List.of(changes)));
        }
    }
}
