package dev.rooksight.run.language.go;

import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.general.SharedTraps;
import java.util.List;

/** The operators for slips that Go allows, and that not every language does. */
final class GoTraps {
    static final List<Operator> ALL = List.of(SharedTraps.BREAK_OUT_OF_SWITCH);

    private GoTraps() {}
}
