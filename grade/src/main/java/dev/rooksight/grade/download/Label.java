package dev.rooksight.grade.download;

import dev.rooksight.run.source.FileNames;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What Moodle or Canvas says of an entry in the name that it gives it.
 *
 * @param name the student's, as the marks have it
 * @param id their number. Canvas's anonymous students and Moodle's default group have none
 * @param attachment Canvas's number for the file. Pasted text has none
 * @param ownName what the student called the file. Their other files import it by that name
 * @param pasted whether it holds what they typed into the site's editor
 */
public record Label(
        Site site,
        String name,
        @Nullable String id,
        @Nullable String attachment,
        String ownName,
        boolean pasted) {
    public enum Site {
        MOODLE,
        CANVAS
    }

    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_(?<kind>[a-z]+)(?:_(?<file>.+)|_?)");

    private static final Pattern CANVAS =
            Pattern.compile("(?si)(?:(?:LATE_)?(?<anonymous>anon_[a-z0-9]+)|(?<name>.+?)_(?:LATE_)?(?<id>\\d+))"
                    + "_(?:(?<attachment>\\d+)_(?<file>.+)|(?<text>text)\\.html|link\\.html)");

    static Optional<Label> of(Entry entry) {
        Matcher moodle = MOODLE.matcher(entry.name());
        if (moodle.matches()) {
            String ownName = Objects.requireNonNullElse(moodle.group("file"), entry.name());
            boolean pasted = moodle.group("kind").equals("onlinetext");
            return Optional.of(new Label(Site.MOODLE, moodle.group("name"), moodle.group("id"), null, ownName, pasted));
        }
        Matcher canvas = CANVAS.matcher(entry.name());
        if (entry instanceof Entry.Folder || !canvas.matches()) {
            return Optional.empty();
        }
        String id = canvas.group("id");
        String name = id == null ? canvas.group("anonymous") : canvas.group("name") + "_" + id;
        // Canvas numbers a file that is handed in again, as in helper-1.py.
        String ownName =
                Objects.requireNonNullElse(canvas.group("file"), entry.name()).replaceFirst("-\\d+(?=\\.\\w+$)", "");
        return Optional.of(
                new Label(Site.CANVAS, name, id, canvas.group("attachment"), ownName, canvas.group("text") != null));
    }

    /** It tells the student from another of the same name. */
    String fullName() {
        return site == Site.MOODLE && id != null ? name + "_" + id : name;
    }

    /** The path in a zip by which the site's bulk upload gives a file to this student, if it has a way to. */
    Optional<String> uploadPath(String file) {
        String safe = FileNames.safe(name);
        if (site == Site.MOODLE) {
            // Moodle takes what follows the first underscore for the number.
            return Optional.ofNullable(id)
                    .map(number -> safe.replace('_', ' ') + "_" + number + "_assignsubmission_file_/" + file);
        }
        // Canvas takes the first two parts that are all digits for the student and the attachment.
        String prefix = id == null ? safe : safe.replaceAll("(?<![^_])\\d+_", "n$0");
        return Optional.ofNullable(attachment).map(number -> prefix + "_" + number + "_" + file);
    }
}
