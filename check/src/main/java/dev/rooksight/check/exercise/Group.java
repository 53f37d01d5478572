package dev.rooksight.check.exercise;

/** A part of a mark. It needs every one of its cases right. */
public record Group(String name, String description) {
    private static final String ALL = "all";

    /** The group whose cases are those of the whole check. */
    public static Group wholeCheck(Wording wording) {
        return new Group(ALL, "Every " + wording.noun() + " of the whole check");
    }

    public boolean isWholeCheck() {
        return name.equals(ALL);
    }

    @Override
    public String toString() {
        return name;
    }
}
