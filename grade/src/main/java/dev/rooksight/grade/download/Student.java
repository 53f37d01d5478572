package dev.rooksight.grade.download;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One row of the marks: a name, and the entries at the top of the download that are theirs. */
public final class Student {
    /** Each has the groups name, id and, for a file, the name that the student gave it. */
    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<id>(?<name>.*)_\\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?");

    private static final Pattern CANVAS =
            Pattern.compile("(?si)(?<name>.+?)_(?:LATE_)?(?<id>\\d+)_(?:\\d+_(?<file>.+)|(?:text|link)\\.html)");

    /** An entry, and what the student called it. Their other files import it by that name. */
    public record Part(Entry entry, String ownName) {}

    private final String fullName;
    private final List<Part> parts = new ArrayList<>();
    private String name;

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

    static Student of(Entry entry) {
        String stem = entry.name().replaceAll("(?is)(?<=.)(\\.\\w{1,5}\\.txt|\\.[\\w+]{1,5})$", "");
        Student student = new Student(entry instanceof Entry.Folder ? entry.name() : stem, entry.name());
        student.parts.add(new Part(entry, entry.name()));
        return student;
    }

    /** Whether Moodle or Canvas has named it, so that it is certainly a student's. */
    static boolean isLabelled(Entry entry) {
        return isFromMoodle(entry)
                || (entry instanceof Entry.File && CANVAS.matcher(entry.name()).matches());
    }

    static boolean isFromMoodle(Entry entry) {
        return MOODLE.matcher(entry.name()).matches();
    }

    /** Sorted by name, and no two with the same. */
    static List<Student> all(List<Entry> top) {
        List<Student> students = new ArrayList<>();
        Map<String, Student> byId = new LinkedHashMap<>();
        for (Entry entry : top) {
            Matcher moodle = MOODLE.matcher(entry.name());
            Matcher canvas = CANVAS.matcher(entry.name());
            if (moodle.matches()) {
                byId.computeIfAbsent(
                                "Moodle " + moodle.group("id"),
                                unused -> new Student(moodle.group("name"), moodle.group("id")))
                        .add(entry, moodle);
            } else if (entry instanceof Entry.File && canvas.matches()) {
                String id = canvas.group("name") + "_" + canvas.group("id");
                byId.computeIfAbsent("Canvas " + id, unused -> new Student(id, id))
                        .add(entry, canvas);
            } else {
                students.add(of(entry));
            }
        }
        students.addAll(byId.values());
        namesakes(students).forEach(same -> same.forEach(student -> student.name = student.fullName));
        for (List<Student> same : namesakes(students)) {
            for (int index = 1; index < same.size(); index++) {
                same.get(index).name += " (" + (index + 1) + ")";
            }
        }
        students.sort(Comparator.comparing(Student::name));
        return students;
    }

    private void add(Entry entry, Matcher parsed) {
        String file = parsed.group("file");
        // Canvas numbers a file that is handed in again, as in helper-1.py.
        parts.add(new Part(
                entry, file == null || file.isEmpty() ? entry.name() : file.replaceFirst("-\\d+(?=\\.\\w+$)", "")));
    }

    private static List<List<Student>> namesakes(List<Student> students) {
        return students.stream().collect(Collectors.groupingBy(Student::name)).values().stream()
                .filter(same -> same.size() > 1)
                .toList();
    }
}
