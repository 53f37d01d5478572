package dev.rooksight.grade.download;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a student sent.
 *
 * @param name as the teacher will find it in the download
 * @param obstacle why it was not simply read
 * @param detail the system's own words for that, or nothing
 */
public record Sent(String name, @Nullable Obstacle obstacle, String detail) {
    public enum Obstacle {
        GENERATED,
        SPECIAL,
        EMPTY,
        LARGE_SOURCE,
        BROKEN_NOTEBOOK,
        DAMAGED,
        OTHER_ARCHIVE,
        WEB_ADDRESS,
        DUPLICATE,
        UNREADABLE
    }

    /** Whether their real solution may be in it, unseen. */
    public boolean needsReview() {
        return obstacle != null
                && switch (obstacle) {
                    case GENERATED, SPECIAL, EMPTY -> false;
                    case LARGE_SOURCE, BROKEN_NOTEBOOK, DAMAGED, OTHER_ARCHIVE, WEB_ADDRESS, DUPLICATE, UNREADABLE ->
                        true;
                };
    }
}
