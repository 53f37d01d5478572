package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Tokens;

/** What every kind of edit works with: one function or variable of the solution, and a place to offer its edits to. */
abstract class EditKind {
    final Member member;
    final Tokens tokens;
    final Syntax syntax;
    final Variables variables;
    final Edits.Places edits;

    EditKind(Edits.Places edits) {
        this.edits = edits;
        member = edits.member;
        variables = edits.variables;
        tokens = member.tokens();
        syntax = member.syntax();
    }
}
