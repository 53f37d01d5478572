package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.RARE;
import static dev.rooksight.run.edit.Operator.Stage.ADDITION;
import static dev.rooksight.run.edit.Operator.Stage.BOUNDS;
import static dev.rooksight.run.edit.Operator.Stage.CONDITION;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;
import static dev.rooksight.run.edit.Operator.Stage.LOOP;
import static dev.rooksight.run.edit.Operator.Stage.STATE;
import static dev.rooksight.run.edit.Operator.Stage.STATEMENT;
import static dev.rooksight.run.edit.Operator.Stage.TOKEN;
import static dev.rooksight.run.edit.Operator.Stage.VALUE;

import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import java.util.List;

/** The one list of the operators for any exercise in any language. Where several apply at one place, the earlier is tried first. */
public final class GeneralOperators {
    public static final List<Operator> ALL = List.of(
            Operator.table("comparison-boundary", COMMON, "< <=; <= <; > >=; >= >"),
            Operator.table("negate-equality", COMMON, "== !=; != =="),
            Operator.table("and-or", COMMON, "&& ||; || &&; and or; or and"),
            Operator.table("plus-minus", COMMON, "+ -; - +; ++ --; -- ++; -= +="),
            TOKEN.operator("add-to-subtract", Sites::assignments, TokenEdits::addToSubtract),
            Operator.table("add-to-assign", COMMON, "+= ="),
            Operator.table("break-continue", COMMON, "break continue; continue break"),
            Operator.table("true-false", COMMON, "true false; false true"),
            Operator.table("other-end", COMMON, "min max; max min; first last; last first"),
            Operator.table("other-comparison", RARE, "< > >=; <= >= ==; > < <= ==; >= <= ==; == <= >=; != < >"),
            Operator.table("other-arithmetic", RARE, "/ %; % /; * +; + *; | &; & |; |= +="),
            TOKEN.operator("if-while", Sites::tokens, TokenEdits::swapIfAndWhile),
            TOKEN.operator("drop-negation", Sites::tokens, TokenEdits::dropNegation),
            TOKEN.operator("assign-to-compare", Sites::assignments, TokenEdits::assignToCompare),
            TOKEN.operator("assign-to-add", Sites::assignments, TokenEdits::assignToAdd),
            TOKEN.operator("number-by-one", Sites::tokens, TokenEdits::changeByOne),
            TOKEN.operator("negate-number", Sites::tokens, TokenEdits::negateNumber),
            TOKEN.operator("test-own-variable", Sites::countingLoops, LoopEdits::testOwnVariable),
            VALUE.operator("other-variable", Sites::variables, VariableEdits::otherVariable),
            VALUE.operator("index-to-item", Sites::listLoops, VariableEdits::indexToItem),
            VALUE.operator("item-to-index", Sites::indexings, VariableEdits::itemToIndex),
            VALUE.operator("unshadow", Sites::statements, NameEdits::unshadow),
            VALUE.operator("length-to-size", Sites::variables, VariableEdits::lengthToSize),
            VALUE.operator("variable-to-number", Sites::variables, VariableEdits::variableToNumber),
            VALUE.operator("swap-indexes", Sites::cells, VariableEdits::swapIndexes),
            VALUE.operator("other-indexes", Sites::cells, VariableEdits::otherIndexes),
            VALUE.operator("number-to-size", Sites::numbers, VariableEdits::numberToSize),
            VALUE.operator("number-to-variable", Sites::numbers, VariableEdits::numberToVariable),
            VALUE.operator("other-field", Sites::bodyTokens, VariableEdits::otherField),
            VALUE.operator("value-by-one", Sites::values, ValueEdits::changeByOne),
            VALUE.operator("start-one-step-on", Sites::values, ValueEdits::startOneStepOn),
            VALUE.operator("other-size", Sites::values, ValueEdits::otherSize),
            VALUE.operator("drop-min-max", Sites::values, ValueEdits::dropMinOrMax),
            VALUE.operator("reverse", Sites::bodyTokens, ValueEdits::reverse),
            VALUE.operator("swap-arguments", Sites::bodyTokens, ValueEdits::swapAroundComma),
            VALUE.operator("index-by-one", Sites::indexings, ArrayEdits::indexByOne),
            VALUE.operator("stop-in-middle", Sites::values, ArrayEdits::stopInMiddle),
            VALUE.operator("exchange-values", Sites::simpleStatements, ArrayEdits::exchangeValues),
            VALUE.operator("start-after-outer", Sites::bodyTokens, ArrayEdits::startAfterOuter),
            VALUE.operator("start-empty", Sites::calls, ArrayEdits::startEmpty),
            VALUE.operator("mirror-other-index", Sites::cells, ArrayEdits::mirrorOtherIndex),
            VALUE.operator("negate-table", Sites::assignments, ArrayEdits::negateTable),
            CONDITION.operator("drop-condition-part", Sites::conditions, ConditionEdits::dropPart),
            CONDITION.operator("read-last", Sites::conditions, ConditionEdits::readLast),
            CONDITION.operator("or-to-sum", Sites::conditions, ConditionEdits::orToSum),
            CONDITION.operator("compare-again", Sites::conditions, ConditionEdits::compareAgain),
            CONDITION.operator("parenthesize-or", Sites::conditions, ConditionEdits::parenthesizeOr),
            CONDITION.operator("allow-not-found", Sites::comparisons, ConditionEdits::allowNotFound),
            BOUNDS.operator("add-other-bound", Sites::comparisons, BoundsEdits::addOtherBound),
            BOUNDS.operator("guard-read", Sites::indexings, BoundsEdits::guardRead),
            BOUNDS.operator("stop-at-edge", Sites::indexings, BoundsEdits::stopAtEdge),
            IDIOM.operator("print-to-return", Sites::calls, ResultEdits::printToReturn),
            IDIOM.operator("drop-assignment", Sites::simpleStatements, ResultEdits::dropAssignment),
            STATEMENT.operator("other-result", Sites::simpleStatements, ResultEdits::otherResult),
            STATEMENT.operator("return-after-loop", Sites::loops, MoveEdits::returnAfterLoop),
            STATEMENT.operator("drop-statement", Sites::statements, StatementEdits::drop),
            STATEMENT.operator("else-if", Sites::statements, StatementEdits::swapIfAndElseIf),
            STATEMENT.operator("move-out", Sites::statements, MoveEdits::outOfBlock),
            STATEMENT.operator("move-along", Sites::statements, MoveEdits::alongBlock),
            STATEMENT.operator("return-to-jump", Sites::simpleStatements, StatementEdits::returnToJump),
            STATEMENT.operator("jump-to-return", Sites::simpleStatements, StatementEdits::jumpToReturn),
            STATEMENT.operator("compare-to-assign", Sites::simpleStatements, StatementEdits::compareToAssign),
            STATEMENT.operator("drop-declaration", Sites::simpleStatements, StatementEdits::dropDeclaration),
            STATEMENT.operator("initialize", Sites::simpleStatements, StatementEdits::initialize),
            STATEMENT.operator("swap-values", Sites::simpleStatements, StatementEdits::swapValues),
            STATEMENT.operator("add-braces", Sites::statements, StatementEdits::addBraces),
            STATEMENT.operator("split-or", Sites::statements, StatementEdits::splitOr),
            LOOP.operator("add-step", Sites::loops, LoopEdits::addStep),
            LOOP.operator("leave-outer-loop", Sites::countingLoops, LoopEdits::leaveOuterLoop),
            LOOP.operator("count-backwards", Sites::countingLoops, LoopEdits::countBackwards),
            LOOP.operator("restart-inner-loop", Sites::loops, LoopEdits::restartInnerLoop),
            LOOP.operator("order-ends", Sites::ranges, LoopEdits::orderEnds),
            STATE.operator("start-at-first-item", Sites::listLoops, StateEdits::startAtFirstItem),
            STATE.operator("keep-first", Sites::simpleStatements, StateEdits::keepFirst),
            STATE.operator("reset-in-branch", Sites::simpleStatements, StateEdits::resetInOtherBranches),
            STATE.operator("keep-old-value", Sites::simpleStatements, ArrayEdits::keepOldValue),
            STATE.operator("every-other-round", Sites::simpleStatements, ArrayEdits::everyOtherRound),
            ADDITION.operator("add-return", Sites::functions, ResultEdits::addReturn),
            ADDITION.operator("guard-empty", Sites::functions, ResultEdits::guardEmpty),
            ADDITION.operator("reset-at-loop", Sites::simpleStatements, StateEdits::resetAtLoop),
            ADDITION.operator("copy-step", Sites::simpleStatements, LoopEdits::copyStep),
            ADDITION.operator("use-result", Sites::simpleStatements, ResultEdits::useResult),
            ADDITION.operator("assign-result", Sites::simpleStatements, ResultEdits::assignResult),
            ADDITION.operator("add-break", Sites::statementsInLoops, LoopEdits::addBreak),
            ADDITION.operator("add-else-break", Sites::statementsInLoops, LoopEdits::addElseBreak),
            ADDITION.operator("reset-field", Sites::members, StateEdits::resetField));

    private GeneralOperators() {}
}
