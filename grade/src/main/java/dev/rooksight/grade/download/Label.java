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
 * @param late whether Canvas says that it came after the deadline
 */
public record Label(
        Site site,
        String name,
        @Nullable String id,
        @Nullable String attachment,
        String ownName,
        boolean pasted,
        boolean late) {
    public enum Site {
        MOODLE,
        CANVAS
    }

    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_(?<kind>[a-z]+)(?:_(?<file>.+)|_?)");

    static Optional<Label> fromMoodle(Entry entry) {
        Matcher moodle = MOODLE.matcher(entry.name());
        if (!moodle.matches()) {
            return Optional.empty();
        }
        String ownName = Objects.requireNonNullElse(moodle.group("file"), entry.name());
        boolean pasted = moodle.group("kind").equals("onlinetext");
        return Optional.of(
                new Label(Site.MOODLE, moodle.group("name"), moodle.group("id"), null, ownName, pasted, false));
    }

    /** It tells the student from another of the same name. */
    String fullName() {
        return site == Site.MOODLE && id != null ? name + "_" + id : name;
    }

    /** The path in a zip by which the site's bulk upload gives a file to this student, if it has a way to. */
    public Optional<String> uploadPath(String file) {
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
