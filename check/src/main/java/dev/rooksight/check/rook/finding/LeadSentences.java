package dev.rooksight.check.rook.finding;

import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.text.PlainText;

/** The words for each {@link RookLead}. */
final class LeadSentences {
    private LeadSentences() {}

    static String of(RookLead lead) {
        if (lead instanceof RookLead.FailsOnlyAt only) {
            String going = only.directions().isEmpty() ? "" : ", going " + PlainText.choice(only.directions());
            return "As one pawn is moved around this board, it fails only when that pawn is " + place(only.place())
                    + going + ".";
        } else if (lead instanceof RookLead.FailsRarely rarely) {
            return "It was right on " + PlainText.number(rarely.passed())
                    + " other varied boards, so look at what is special about this one.";
        } else if (lead instanceof RookLead.FailsOn on) {
            String way = on.tooHigh() == on.failed()
                    ? ", always with too high an answer"
                    : on.tooLow() == on.failed() ? ", always with too low an answer" : "";
            return "It failed " + PlainText.number(on.failed()) + " of " + PlainText.number(on.tried())
                    + " varied boards" + way + "."
                    + (on.feature() == null ? "" : " On every board that it failed, " + feature(on.feature()) + ".");
        }
        throw Sentences.missing(lead);
    }

    private static String place(RookLead.Place place) {
        return switch (place) {
            case FAR_END -> "on the edge of the board, in the rook's row or column";
            case NEXT_TO_ROOK -> "next to the rook";
            case ON_RAY -> "where the rook can take it";
            case BEHIND_PIECE -> "behind another piece";
            case OFF_RAYS -> "outside the rook's row and column";
        };
    }

    private static String feature(RookLead.Feature feature) {
        return switch (feature) {
            case SEVERAL_ROOKS -> "there is more than one rook";
            case BISHOP_IN_THE_WAY -> "a bishop blocks a rook";
            case ROOK_ON_EDGE -> "a rook stands on the edge";
            case SEVERAL_CAPTURES -> "there are several pawns to take, or several rooks that can take one";
            case PIECE_BEHIND_PAWN -> "a piece stands behind a pawn that can be taken";
            case CAPTURE_PAST_8X8 -> "a pawn that can be taken stands past row 7 or column 7";
            case EMPTY_RAY -> "a rook meets no piece in some direction";
        };
    }
}
