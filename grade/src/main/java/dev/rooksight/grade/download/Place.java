package dev.rooksight.grade.download;

import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.run.source.FileNames;

/** A folder of a submission: as it is shown, and where its copy is. */
record Place(String shown, String copy, int depth, int archives, Origin origin) {
    private static final int MAX_ARCHIVE_DEPTH = 5;
    private static final int MAX_DEPTH = 50;

    Place inside(String name, String shownName, int moreArchives) {
        Budget.require(depth < MAX_DEPTH, MAX_DEPTH + " folders inside one another");
        Budget.require(
                archives + moreArchives <= MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_DEPTH + " archives inside one another");
        return new Place(
                shownName.isEmpty() ? shown : shown + shownName + "/",
                path(name),
                depth + 1,
                archives + moreArchives,
                origin);
    }

    Place from(Origin other) {
        return new Place(shown, copy, depth, archives, other);
    }

    boolean isBuilt() {
        return origin == Origin.BUILD_FOLDER;
    }

    String path(String name) {
        return copy + "/" + FileNames.safe(name);
    }
}
