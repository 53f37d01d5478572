package dev.rooksight.grade.download;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of the marks: a name, and the entries at the top of the download that are theirs. */
public final class Student {
    /** An entry, and what Moodle or Canvas says of it. */
    public record Part(Entry entry, @Nullable Label label) {
        String ownName() {
            return label == null ? entry.name() : label.ownName();
        }

        boolean pasted() {
            return label != null && label.pasted();
        }
    }

    private final String fullName;
    private final List<Part> parts = new ArrayList<>();
    private String name;
    private boolean isOnePerson;
    private @Nullable Label rival;

    /** @param fullName tells them from another of the same name */
    private Student(String name, String fullName) {
        this.name = name;
        this.fullName = fullName;
    }

    public String name() {
        return name;
    }

    public List<Part> parts() {
        return parts;
    }

    /** Whether a site, its gradebook or the teacher says that the files are all one person's, or one team's. */
    public boolean isOnePerson() {
        return isOnePerson;
    }

    /** Another student whose files these may be. */
    public Optional<Label> rival() {
        return Optional.ofNullable(rival);
    }

    public List<Label> labels() {
        return parts.stream().flatMap(part -> Stream.ofNullable(part.label())).toList();
    }

    /** None unless they are from Moodle or Canvas. */
    public Optional<Label> label() {
        return Optional.ofNullable(parts.get(0).label());
    }

    public Optional<String> id() {
        return label().map(Label::id);
    }

    /** For finding them in a gradebook. Canvas's names have the number in them already. */
    public String nameWithId() {
        return label().filter(label -> label.site() == Label.Site.MOODLE && label.id() != null)
                .map(label -> label.name() + " (" + label.id() + ")")
                .orElse(name);
    }

    static Student single(Entry entry) {
        Student student = of(entry);
        student.isOnePerson = true;
        return student;
    }

    private static Student of(Entry entry) {
        String stem = Archive.hasExtension(entry.name()) || Archive.hasOtherExtension(entry.name())
                ? Archive.withoutExtension(entry.name())
                : entry.name().replaceAll("(?is)(?<=.)(\\.\\w{1,5}\\.txt|\\.[\\w+]{1,5})$", "");
        Student student = new Student(entry instanceof Entry.Folder ? entry.name() : stem, entry.name());
        student.parts.add(new Part(entry, null));
        return student;
    }

    /** Sorted by name, and no two with the same. */
    static List<Student> all(List<Entry> top, Map<String, String> roster) {
        CanvasNames canvas = new CanvasNames(top, roster);
        List<Student> students = new ArrayList<>();
        Map<String, Student> labelled = new LinkedHashMap<>();
        for (Entry entry : top) {
            Optional<CanvasNames.Reading> reading = canvas.of(entry);
            Label label = Label.fromMoodle(entry)
                    .or(() -> reading.map(CanvasNames.Reading::label))
                    .orElse(null);
            if (label == null) {
                students.add(of(entry));
                continue;
            }
            Student student = labelled.computeIfAbsent(
                    label.site() + label.fullName(), unused -> new Student(label.name(), label.fullName()));
            student.parts.add(new Part(entry, label));
            student.isOnePerson = label.site() == Label.Site.MOODLE || canvas.isConfirmed(label);
            student.rival = reading.map(CanvasNames.Reading::rival).orElse(student.rival);
        }
        students.addAll(labelled.values());
        namesakes(students).forEach(same -> same.forEach(student -> student.name = student.fullName));
        for (List<Student> same : namesakes(students)) {
            for (int index = 1; index < same.size(); index++) {
                same.get(index).name += " (" + (index + 1) + ")";
            }
        }
        students.sort(Comparator.comparing(Student::name));
        return students;
    }

    private static List<List<Student>> namesakes(List<Student> students) {
        return students.stream().collect(Collectors.groupingBy(Student::name)).values().stream()
                .filter(same -> same.size() > 1)
                .toList();
    }
}
