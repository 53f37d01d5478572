package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import dev.rooksight.text.Item.Cluster;
import dev.rooksight.text.Item.Setting;
import dev.rooksight.text.Item.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The brackets that are open. Each one that closes becomes a board, an item of the bracket around it,
 * or nothing. Boards leave at once, so a list of millions takes no more memory than one.
 */
final class Nesting {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_DOUBTFUL = 16;
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";

    private final Collection<Finding> findings;
    private final List<Bracket> open = new ArrayList<>();
    private boolean foundAny;
    /** Tiny arrays that may as well be code. They count only in an input that has nothing better. */
    private final List<Finding> doubtful = new ArrayList<>();

    // For rows that no list holds together.
    private boolean rowOnLine;
    private boolean doubleSpaced;
    private int blankLines;

    Nesting(Collection<Finding> findings) {
        this.findings = findings;
        open.add(new Bracket(Bracket.OUTSIDE, 0, Lead.NOTHING, true, false));
    }

    static boolean isOpener(int c) {
        return Line.isOneOf(c, OPENERS);
    }

    static boolean isCloser(int c) {
        return Line.isOneOf(c, CLOSERS);
    }

    Bracket top() {
        return open.get(open.size() - 1);
    }

    boolean isOutside() {
        return open.size() == 1;
    }

    /** Whether a board has been found, or one is well under way. */
    boolean showsBoard() {
        boolean shows = foundAny;
        for (Bracket bracket : open) {
            shows |= new Contents(bracket).isEvident() || (bracket.items.size() > 16 && holdsCells(bracket));
        }
        return shows;
    }

    /** False if the bracket is one too many. */
    boolean open(int opener, long line, boolean commented, boolean startsLine) {
        if (open.size() > MAX_DEPTH) {
            findings.add(new Finding.Refusal(new Fault(line, "brackets nest too deep: the limit is " + MAX_DEPTH)));
            closeAll();
            return false;
        }
        Lead lead = Lead.of(top().words, opener, startsLine);
        open.add(new Bracket(opener, line, lead, commented, top().takesSuffix()));
        return true;
    }

    /** Refuses a row or a list of rows as soon as it is too long, however much more of it there is. */
    void endField(int separator) {
        Bracket bracket = top();
        bracket.endField(separator);
        if (bracket.items.size() <= Judge.MAX_SIDE || bracket.statements) {
            return;
        }
        boolean row = new Contents(bracket).rows.isEmpty();
        Bracket around = open.get(open.size() - 2);
        if (holdsCells(bracket) && !around.refused) {
            refuse(row ? Judge.tooWide(bracket.line, "row " + around.items.size()) : Judge.tooTall(bracket.line));
            if (row && !around.statements) {
                around.clear();
                around.refused = true;
            }
        }
        bracket.clear();
        bracket.refused = true;
    }

    /** @param used whether a method is called on the bracket, as on a list of patterns */
    void close(int closer, long line, boolean commented, boolean used) {
        if (isOutside()) {
            if (closer == ']' && new Contents(top()).isEvident()) {
                top().clear();
                refuse(new Fault(
                        line, "found a closing bracket ']' with no opening one: the array's start is missing"));
            }
            return;
        }
        int match = open.size() - 1;
        while (match > 0 && open.get(match).opener != OPENERS.charAt(CLOSERS.indexOf(closer))) {
            match--;
        }
        // Prose leaves brackets open and writes [0, 8); only an array may not.
        if (refuseUnclosed(match == 0 ? open.size() - 1 : match + 1, "'" + (char) closer + "' on line " + line)) {
            return;
        }
        open.subList(match == 0 ? open.size() : match + 1, open.size()).clear();
        Bracket bracket = open.remove(open.size() - 1);
        bracket.endField(closer);
        bracket.commentedItem = commented ? 0 : bracket.commentedItem;
        reduce(bracket, used && !(bracket.lead.announced() && bracket.lead.setting() == Setting.STATEMENT));
    }

    private void reduce(Bracket bracket, boolean used) {
        Contents contents = new Contents(bracket);
        boolean literal = bracket.lead.literal() && !bracket.trailed && !bracket.statements;
        if (bracket.items.size() == 1 && !bracket.statements) {
            unwrap(bracket, contents, literal && !used);
        } else if (contents.isEvident() || (literal && !used && contents.isTidy())) {
            report(bracket, contents);
        } else if (contents.rows.isEmpty() && !bracket.items.isEmpty()) {
            pass(bracket, cluster(bracket));
        } else if (!reportLeftover(bracket, contents)) {
            passNothing(bracket);
        }
    }

    private boolean isAnnounced(Bracket bracket) {
        return bracket.opener != Bracket.OUTSIDE
                && (bracket.lead.announced()
                        || (top().opener == '[' && top().lead.announced()));
    }

    /** A bracket with one item is mostly a call around it: list("..R."), Character("p"), add(row). */
    private void unwrap(Bracket bracket, Contents contents, boolean literal) {
        Item item = bracket.items.get(0);
        boolean named = bracket.lead.setting() == Setting.STATEMENT || top().isKeyed();
        if (item instanceof Cluster cluster) {
            boolean board = literal && contents.isTidy();
            if (board && (bracket.opener == '[' || named || isOutside())) {
                report(bracket, contents);
            } else {
                Setting setting = board || cluster.setting() == Setting.BOXED ? Setting.BOXED : Setting.STATEMENT;
                pass(bracket, new Cluster(cluster.row(), cluster.firm(), setting));
            }
        } else if (item instanceof Value value) {
            Row row = value.row();
            if (!value.firm() && (bracket.lead.attached() || (bracket.opener == '(' && row == null))) {
                passNothing(bracket);
            } else if (bracket.opener == '(' && (row != null || !literal || !bracket.lead.attached())) {
                pass(bracket, value);
            } else if (row == null) {
                pass(bracket, cluster(bracket));
            } else {
                boolean board = literal && bracket.lead.announced() && value.firm() && row.has('R');
                pass(bracket, new Cluster(row, value.firm(), board ? Setting.BOXED : bracket.lead.setting()));
            }
        }
    }

    private static Cluster cluster(Bracket bracket) {
        Row row = new Row(bracket.line);
        boolean firm = false;
        for (Item item : bracket.items) {
            if (item instanceof Value value) {
                value.addTo(row);
                firm |= value.firm();
            }
        }
        return new Cluster(row, firm, bracket.lead.setting());
    }

    private void pass(Bracket bracket, Item item) {
        if (item instanceof Cluster cluster && !bracket.suffix) {
            if (!isCandidate(cluster)) {
                passNothing(bracket);
                return;
            }
            if (top().isKeyed()) {
                bracket.clear();
                bracket.items.add(cluster);
                reportLeftover(bracket, new Contents(bracket));
            }
            doubleSpaced = top().items.size() == 1 ? blankLines > 0 : doubleSpaced;
            rowOnLine = true;
        }
        if (bracket.suffix) {
            top().fillField();
        } else {
            top().add(item);
        }
        if (top().items.size() > Judge.MAX_SIDE && top().statements) {
            endRun();
        }
    }

    /** A bracket of other things is kept only where a row might stand, so that it cannot drop out of a board. */
    private boolean isCandidate(Cluster cluster) {
        int size = cluster.row().size();
        if (cluster.isMostlyCells()) {
            return size > 1 || !top().statements;
        }
        List<Item> items = top().items;
        boolean follows = !items.isEmpty()
                && items.get(items.size() - 1) instanceof Cluster last
                && last.isMostlyCells()
                && last.row().size() == size;
        boolean leads = items.isEmpty() && !top().statements;
        return size > 1 && cluster.setting() == Setting.LISTED && (follows || leads);
    }

    private void passNothing(Bracket bracket) {
        if (bracket.suffix || bracket.heldBoard) {
            top().heldBoard |= bracket.heldBoard;
            top().fillField();
        } else {
            top().addText('[');
            top().addText(']');
        }
    }

    private void report(Bracket bracket, Contents contents) {
        if (bracket.opener != Bracket.OUTSIDE) {
            refuseUnclosed(1, "another array on line " + bracket.line);
            if (bracket != top()) {
                endRun();
            }
        }
        if (contents.mayBeCode() && !isAnnounced(bracket) && doubtful.size() < MAX_DOUBTFUL) {
            doubtful.add(contents.finding());
        } else if (bracket.commentedItem > 0 && !bracket.commented) {
            String reason = "found a row that is commented out, in an array that is not; remove the row or its mark";
            refuse(new Fault(bracket.commentedItem, reason));
        } else {
            if (!foundAny && doubtful.size() == MAX_DOUBTFUL) {
                // So many make a list of boards.
                findings.addAll(doubtful);
            }
            foundAny = true;
            findings.add(contents.finding());
        }
        top().heldBoard = true;
        top().fillField();
    }

    /** Looks at the one row in a bracket that is no list of rows. */
    private boolean reportLeftover(Bracket bracket, Contents contents) {
        for (Item item : bracket.items) {
            if (item instanceof Cluster cluster && cluster.isMostlyCells() && contents.rows.size() == 1) {
                if (cluster.setting() == Setting.BOXED) {
                    foundAny = true;
                    return findings.add(new Finding.Rows(contents.rows, false, false));
                }
                if (contents.isLoneRow()) {
                    String found = "found a row of " + cluster.row().size() + " cells alone";
                    refuse(new Fault(cluster.line(), found + ", expected a list of rows such as [[...],[...]]"));
                    return true;
                }
            }
        }
        return false;
    }

    /** Ends a line. One with no row on it ends a run of rows that no list holds together. */
    void endLine(boolean blank) {
        if (!top().statements) {
            top().addText(' ');
            return;
        }
        blankLines = rowOnLine ? 0 : blankLines + 1;
        if (!rowOnLine
                && !(blank && blankLines == 1 && (doubleSpaced || top().items.size() == 1))) {
            endRun();
        }
        top().endField('\n');
        rowOnLine = false;
    }

    private void endRun() {
        Bracket block = top();
        if (!block.statements) {
            return;
        }
        if (block.items.isEmpty()) {
            block.clear();
            return;
        }
        Contents contents = new Contents(block);
        if (contents.isEvident() || (contents.isTidy() && contents.rows.size() > 1 && !block.trailed)) {
            report(block, contents);
        } else {
            reportLeftover(block, contents);
        }
        block.clear();
        doubleSpaced = false;
    }

    void finish() {
        Bracket last = top();
        boolean cut = last.opener == '['
                && last.items.isEmpty()
                && last.words.toString().trim().isEmpty()
                && (last.heldBoard || open.get(open.size() - 2).opener == '[');
        if (!refuseUnclosed(1, "the end of the input") && cut && foundAny) {
            refuse(cutShort(last, "the end of the input"));
        }
        for (; !isOutside(); open.remove(open.size() - 1)) {
            endRun();
        }
        endRun();
        if (!foundAny) {
            findings.addAll(doubtful);
        }
    }

    /** Refuses the outermost bracket, from some depth inwards, that is in the middle of a board. */
    private boolean refuseUnclosed(int depth, String found) {
        for (int index = depth; index < open.size(); index++) {
            Bracket bracket = open.get(index);
            if (!bracket.items.isEmpty() && !bracket.statements && holdsCells(bracket)) {
                closeAll();
                endRun();
                refuse(cutShort(bracket, found));
                return true;
            }
        }
        return false;
    }

    private static boolean holdsCells(Bracket bracket) {
        Contents contents = new Contents(bracket);
        if (!contents.rows.isEmpty()) {
            return contents.isEvident() || (bracket.lead.literal() && contents.isTidy() && !bracket.trailed);
        }
        Cluster cluster = cluster(bracket);
        Row row = cluster.row();
        return bracket.lead.literal() && cluster.firm() && row.size() > 1 && row.dots() > row.unknowns();
    }

    private static Fault cutShort(Bracket bracket, String found) {
        char closer = CLOSERS.charAt(OPENERS.indexOf(bracket.opener));
        return new Fault(
                bracket.line,
                "the array is cut short: found " + found + ", expected a closing bracket '" + closer + "'");
    }

    private void refuse(Fault fault) {
        foundAny = true;
        findings.add(new Finding.Refusal(fault));
    }

    private void closeAll() {
        open.subList(1, open.size()).clear();
    }
}
