package dev.rooksight.run.language.rust;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Operator;
import java.util.List;

/** The operators for slips that only Rust allows, or that it spells in its own way. */
final class RustTraps {
    static final List<Operator> ALL = List.of(
            Operator.table("range-end", COMMON, ".. ..=; ..= .."),
            Operator.table("rust-search", COMMON, "find rfind; rfind find; any all; all any; front back; back front"),
            Operator.table("next-last", RARE, "next last; last next"));

    private RustTraps() {}
}
