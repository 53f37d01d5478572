package dev.rooksight.grade.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.grade.download.Download;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.ImportFile.Decision;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ada is number 12 and scores 60, and Ben is 13 and scores 100. In a sheet, a slash ends a line. */
class GradebookTest {
    private static final String MOODLE = "Ada_12_assignsubmission_file_/ Ben_13_assignsubmission_file_/";
    private static final String CANVAS = "ada_12_1_a.py ben_LATE_13_2_b.py";

    @TempDir
    Path folder;

    private List<Student> students(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            if (name.endsWith("/")) {
                Files.createDirectory(folder.resolve(name));
            } else {
                Files.createFile(folder.resolve(name));
            }
        }
        try (Workspace workspace = new Workspace(null);
                Download download = new Download(folder, workspace)) {
            return download.students(Map.of());
        }
    }

    private byte[] fill(byte[] file, String column, String names) throws IOException {
        List<Student> students = students(names);
        Gradebook gradebook = new Gradebook(file, column);
        ImportFile marks = new ImportFile(gradebook, new Matching(gradebook, students), false);
        marks.enter(students.get(0), 60);
        marks.enter(students.get(1), 100);
        return marks.bytes();
    }

    private static byte[] bytes(String sheet) {
        return (sheet.replace('/', '\n') + "\n").getBytes(UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            ! Identifier,Full name,Grade,Maximum Grade,Online text,Last modified (grade),Feedback comments/Participant 13,Ben,,12.50,"\\""a, b",-,=1/Participant 12,Ada,,12.50,,"Friday, 1 May 2026, 5:16 PM","a/c"/Participant 14,Cy,,12.50,,-, \
            ! Identifier,Grade,Last modified (grade)/Participant 13,12.50,-/Participant 12,7.50,"Friday, 1 May 2026, 5:16 PM"
            ! Maximum Grade,Full name,Identifier,Grade/33.336,x,Participant 13,//33.336,x,Participant 12, \
            ! Identifier,Grade,Last modified (grade)/Participant 13,33.33,-/Participant 12,20.00,-
            ! ID;Name;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)/Teilnehmer in12;A;;10,00;01.05.26 17:16;-/Teilnehmer in13;B;3,00;10,00;-;- \
            ! ID;Bewertung;Zuletzt geändert (Bewertung)/Teilnehmer in12;6,00;-
            ! Commentaire,Note maximale,Identifiant,Note,Modification (note)/,"20,00",Participant12,,- \
            ! Identifiant,Note,Modification (note)/Participant12,"12,00",-
            ! sep=;/识别码;姓名;成绩;最高成绩;修改（作业）;修改（得分）/参与者12;王;;10;2026年5月1日 17:16;- \
            ! 识别码;成绩;修改（作业）;修改（得分）/参与者12;6.00;2026年5月1日 17:16;-
            b ! ID,a,x,b,y/P 12,,5,,10 ! ID,b/P 12,6.00
            ! Student,ID,SIS User ID,Section,Rook (7),Current Score/,,,,Manual Posting,/    Points Possible,,,,5.00,(read only)/"=Li, Ada",12,s1,A,,0/Ben,13,s2,A,EX,0 \
            ! Student,ID,Section,Rook (7)/"'=Li, Ada",12,A,3.00
            ! ID,Rook (7),Student,Section/,10,Points Possible,/13,,Ben,A ! Student,ID,Section,Rook (7)/Ben,13,A,10.00
            ! ID,Student,Rook (7)/Points Possible,,1.0E+01/13.0,Ben, ! Student,ID,Section,Rook (7)/Ben,13,,10.00
            rook ! Student;ID;Section;Quiz (6);Rook (7)/Points Possible;;;1,00;1.000,00/Ada;12;A;1,00; ! Student;ID;Section;Rook (7)/Ada;12;A;600,00
            7 ! LastName,FirstName,ID,Section,Quiz (6),Rook (7)/Points Possible,,,,1,100/Li,Ada,12,A,, ! LastName,FirstName,ID,Section,Rook (7)/Li,Ada,12,A,60.00
            """)
    void theFileHasScaledMarksAndOnlyWhatTheImportNeeds(String column, String sheet, String expected)
            throws IOException {
        assertThat(fill(bytes(sheet), column, sheet.contains("Points Possible") ? CANVAS : MOODLE))
                .asString(UTF_8)
                .isEqualTo(new String(bytes(expected), UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '\uFEFF', ','", "UTF-16LE, '\uFEFF', '\t'", "windows-1252, '', ;", "GBK, '', ','"})
    void moodlesIsWrittenAsItWasSaved(Charset charset, String mark, char separator) throws IOException {
        String sheet = mark + "ID,Nom,Note,Max,Modifié (note)\r\nParticipant 12,Müller “é”,,10,-\r\n";
        String expected = mark + "ID,Note,Modifié (note)\r\nParticipant 12,6.00,-\r\n";
        assertThat(fill(sheet.replace(',', separator).getBytes(charset), null, MOODLE))
                .isEqualTo(expected.replace(',', separator).getBytes(charset));
    }

    @Test
    void canvassIsWrittenAsItCanReadIt() throws IOException {
        String sheet = "\uFEFFStudent\tID\tSection\tRook (7)\nPoints Possible\t\t\t10\nMüller\t12\tA\t\n";
        assertThat(fill(sheet.getBytes(StandardCharsets.UTF_16LE), null, CANVAS))
                .asString(UTF_8)
                .isEqualTo("\uFEFFStudent,ID,Section,Rook (7)\nMüller,12,A,6.00\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            Submitted for grading -  - ,,10,Yes,-                    ! 0   ! FILLED       ! FILLED       ! false
            Submitted for grading - 2 days 1 hour late - ,,10,Yes,-  ! 60  ! FILLED       ! FILLED       ! true
            Submitted for grading - Extension granted until: 1 May 2026,,10,Yes,- ! 60 ! FILLED ! FILLED ! false
            Submitted for grading - Graded -  - ,4,10,Yes,1 May 2026 ! 0   ! KEPT         ! REPLACED     ! false
            Submitted for grading - Graded -  - ,0,10,Yes,1 May 2026 ! 60  ! KEPT         ! REPLACED     ! false
            Submitted for grading - Graded -  - ,6,10,Yes,1 May 2026 ! 60  ! SAME         ! SAME         ! false
            Submitted for grading -  - ,,10,Yes,1 May 2026           ! 0   ! ZERO_BY_HAND ! ZERO_BY_HAND ! false
            Submitted for grading -  - ,,10,No,-                     ! 60  ! LOCKED       ! LOCKED       ! false
            Zur Bewertung abgegeben - 3 Stunden zu spät,,10,Nein,-   ! 60  ! LOCKED       ! LOCKED       ! true
            Draft (not submitted) -  - ,,10,Yes,-                    ! 60  ! DRAFT        ! DRAFT        ! false
            Entwurf (nicht abgegeben) -  - ,,10,Ja,-                 ! 60  ! DRAFT        ! DRAFT        ! false
            Reopened -  - ,,10,Yes,-                                 ! 60  ! DRAFT        ! DRAFT        ! false
            """)
    void aRowsStateDecidesWhetherItsMarkArrives(
            String row, int score, Decision usually, Decision overwriting, boolean late) throws IOException {
        List<Student> students = students(MOODLE);
        for (String headings : List.of(
                "Identifier,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)",
                "ID,Stand,Note,Max,Änderbar,Geändert (Note)")) {
            Gradebook gradebook = new Gradebook(bytes(headings + "/Participant 12," + row), null);
            Matching matching = new Matching(gradebook, students);
            ImportFile marks = new ImportFile(gradebook, matching, false);
            assertThat(marks.enter(students.get(0), score)).contains(usually);
            assertThat(marks.bytes()).asString(UTF_8).hasLineCount(usually == Decision.FILLED ? 2 : 1);
            assertThat(new ImportFile(gradebook, matching, true).enter(students.get(0), score))
                    .contains(overwriting);
            assertThat(matching.isLate(students.get(0))).isEqualTo(late);
            assertThat(matching.mayBeSkipped(students.get(0))).isEqualTo(row.endsWith("2026"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            ! Student,ID,Section,Rook (7)/Ada,12,A, ! no row 'Points Possible' gives the maximum
            ! Student,ID,Section,Rook (7)/Points Possible,,,/Ada,12,A, ! row 2 has '' under 'Rook (7)'
            ! Identifier,Full name,Grade/Participant 12,Al, ! no column gives the maximum
            ! Identifier,Grade,Maximum Grade/Participant 12,,10/Participant 13,,11 ! it has 10 and 11 under 'Maximum Grade'
            ! Student,ID,Section,Quiz (6),Rook (7)/Ada,12,A,, ! 'Quiz (6)' and 'Rook (7)'. Name the one to fill with --column
            Test ! Student,ID,Section,Rook (7)/Ada,12,A, ! no column 'Test' for marks. Those that can be filled are 'Rook (7)'
            Rook ! Student,ID,Section,Rook (6),Rook (7)/Ada,12,A,, ! fits 'Rook (6)' and 'Rook (7)'
            ! Student,ID,Section,Rook (7)/Points Possible,,,0/Ada,12,A, ! worth no points
            ! ID,a,x,b,y/P 12,,5,,10 ! --column
            ! Identifier,Grade,Scale/Participant 12,,Good ! graded on a scale
            ! Identifier,Grade,Maximum Grade/Participant 12,,"Fail/Pass" ! graded on a scale
            ! Identifier,Grade,Maximum Grade/Participant 12,,10/Participant 13,,#REF ! row 3 has '#REF' under 'Maximum Grade'
            Date ! Identifier,Grade,Maximum Grade,Date/Participant 12,,5,- ! can be filled are 'Grade'
            ! name,mark/Ada,3 ! neither Moodle's
            ! Identifier,Grade/Participant 12,"3/Participant 13, ! not valid CSV
            """)
    void whatIsAmbiguousIsNamed(String column, String sheet, String message) {
        assertThatThrownBy(() -> fill(bytes(sheet), column, MOODLE))
                .isInstanceOf(GradebookException.class)
                .hasMessageContaining(message);
    }

    @Test
    void thoseOnOnlyOneSideAreListedAndAGroupIsNoStudent() throws IOException {
        List<Student> students = students(
                MOODLE + " Rot_14_assignsubmission_file/ Standardgruppe_assignsubmission_file/ cy_15_1_a.py di.py");
        Matching matching = new Matching(
                new Gradebook(bytes("ID,Name,Gruppe,Note,Max/P 12,Ada,Grün,,9/P 14,Al,Blau,,9/P 15,Cy,Rot,,9"), null),
                students);
        assertThat(matching.onlyInDownload().entrySet())
                .map(each -> each.getKey() + " "
                        + each.getValue().stream().map(Student::name).toList())
                .containsExactly("NO_NUMBER [Standardgruppe, di]", "OTHER_SITE [cy_15]", "GROUP [Rot]", "NO_ROW [Ben]");
        assertThat(matching.onlyInGradebook()).containsExactly("Al (14)", "Cy (15)");
    }

    @Test
    void anotherNameInTheRowIsPointedOut() throws IOException {
        List<Student> students = students(MOODLE);
        Matching matching = new Matching(
                new Gradebook(bytes("Nom,ID,Note,Max,Date (note)/Ada,P 12,,9,-/Cy,P 13,,9,-/Di,P 14,,9,-"), null),
                students);
        assertThat(students)
                .filteredOn(matching::hasOtherName)
                .map(Student::name)
                .containsExactly("Ben");
        assertThat(matching.onlyInGradebook()).containsExactly("Di (14)");
    }
}
