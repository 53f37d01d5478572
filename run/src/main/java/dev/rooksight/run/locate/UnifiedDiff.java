package dev.rooksight.run.locate;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An edit as a diff that {@code patch} applies to the file as it is on the disk, with its own line ends and hard spaces. */
final class UnifiedDiff {
    /** By default, patch overlooks so many lines of context that differ, as one in another encoding would. */
    private static final int CONTEXT = 2;

    private static final String NO_LINE_END = "\n\\ No newline at end of file";

    private UnifiedDiff() {}

    static String of(String name, Source file, String edited) throws IOException {
        String onDisk = new String(Files.readAllBytes(file.file()), StandardCharsets.UTF_8);
        // With its lines ended otherwise, or in UTF-16, patch could not read it anyway.
        boolean sameLines =
                onDisk.split("\n", -1).length == file.text().split("\n", -1).length && !onDisk.contains("\0");
        return of(name, sameLines ? onDisk : file.text(), file.text(), edited);
    }

    /** @param onDisk has the same lines as the text before the edit, but for what reading a source makes plain */
    static String of(String name, String onDisk, String before, String after) {
        List<String> old = lines(onDisk);
        List<String> changed = new ArrayList<>(old);
        List<AbstractDelta<String>> deltas =
                new ArrayList<>(DiffUtils.diff(lines(before), lines(after)).getDeltas());
        Collections.reverse(deltas);
        for (AbstractDelta<String> delta : deltas) {
            int position = delta.getSource().getPosition();
            changed.subList(position, position + delta.getSource().size()).clear();
            changed.addAll(
                    position,
                    delta.getTarget().getLines().stream()
                            .map(line -> onDisk.contains("\r\n") && !line.endsWith(NO_LINE_END) ? line + "\r" : line)
                            .toList());
        }
        return String.join(
                        "\n",
                        UnifiedDiffUtils.generateUnifiedDiff(name, name, old, DiffUtils.diff(old, changed), CONTEXT))
                + "\n";
    }

    /** A last line with no end carries the diff's note on that. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + NO_LINE_END);
        }
        return lines;
    }
}
