package dev.rooksight.grade.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.grade.download.Download;
import dev.rooksight.grade.download.Student;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            return download.students();
        }
    }

    private byte[] fill(byte[] file, String column, String names) throws IOException {
        List<Student> students = students(names);
        Gradebook gradebook = new Gradebook(file, column, students);
        gradebook.enter(students.get(0), 60);
        gradebook.enter(students.get(1), 100);
        return gradebook.bytes();
    }

    private static byte[] bytes(String sheet) {
        return (sheet.replace('/', '\n') + "\n").getBytes(UTF_8);
    }

    /** Each cell that is to be filled is written {@code <before>after|}. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            moodle ! ! Identifier,Full name,Grade,Maximum Grade,Feedback comments/Participant 13,Ada,<>12.50|,12.50,=1/Participant 12,Ben,<3>7.50|,12.50,"a, ""b""/c"/Participant 14,Cy,,12.50,
            moodle ! ! Maximum Grade,Full name,Identifier,Grade/33.336,x,Participant 13,<>33.33|//33.336,x,Participant 12,<>20.00|
            moodle ! ! ID;Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)/Teilnehmer in12;A;<>6,00|;10,00;-/Teilnehmer in13;B;<>10,00|;10,00;-
            moodle ! ! Commentaire,Note maximale,Identifiant,Note,Modification (note)/,"20,00",Participant12,<>"12,00"|,-
            moodle ! ! sep=;/识别码;姓名;成绩;最高成绩/参与者12;王;<>6.00|;10
            moodle ! b ! ID,a,x,b,y/P 12,,5,<>6.00|,10
            moodle ! ! Identifier,Full name,Grade/Participant 12,Al,<>60.00|/Participant 13,Al,<>100.00|
            canvas ! ! Student,ID,Section,Rook (7),Current Score/,,,Manual Posting,/    Points Possible,,,5.00,(read only)/"Li, Ada",12,A,<>3.00|,0/Ben,13,A,EX,0
            canvas ! rook ! Student;ID;Section;Quiz (6);Rook (7)/Points Possible;;;1,00;1.000,00/Ada;12;A;1,00;<>600,00|
            canvas ! 7 ! LastName,FirstName,ID,Section,Quiz (6),Rook (7)/Li,Ada,12,A,,<>60.00|
            """)
    void marksAreScaledAndAllElseIsKept(String site, String column, String sheet) throws IOException {
        byte[] before = bytes(sheet.replaceAll("<(.*?)>.*?\\|", "$1"));
        assertThat(fill(before, column, site.equals("moodle") ? MOODLE : CANVAS))
                .asString(UTF_8)
                .isEqualTo(new String(bytes(sheet.replaceAll("<.*?>(.*?)\\|", "$1")), UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '\uFEFF', ','", "UTF-16LE, '\uFEFF', '\t'", "windows-1252, '', ;", "GBK, '', ','"})
    void itIsWrittenAsItWasSaved(Charset charset, String mark, char separator) throws IOException {
        String sheet = (mark + "Identifier,Full name,Grade,Maximum Grade\r\nParticipant 12,Müller “é”,%s,10\r\n")
                .replace(',', separator);
        assertThat(fill(sheet.formatted("").getBytes(charset), null, MOODLE))
                .isEqualTo(sheet.formatted("6.00").getBytes(charset));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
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
        Gradebook gradebook = new Gradebook(
                bytes("ID,Name,Gruppe,Note,Max/P 12,Ada,Grün,,9/P 14,Al,Blau,,9/P 15,Cy,Rot,,9"), null, students);
        assertThat(gradebook.matching().onlyInDownload().entrySet())
                .map(each -> each.getKey() + " "
                        + each.getValue().stream().map(Student::name).toList())
                .containsExactly("NO_NUMBER [Standardgruppe, di]", "OTHER_SITE [cy_15]", "GROUP [Rot]", "NO_ROW [Ben]");
        assertThat(gradebook.matching().onlyInGradebook()).containsExactly("Al (14)", "Cy (15)");
    }

    @Test
    void anotherNameInTheRowIsPointedOut() throws IOException {
        List<Student> students = students(MOODLE);
        Gradebook gradebook =
                new Gradebook(bytes("Nom,ID,Note,Date (note)/Ada,P 12,,-/Cy,P 13,,-/Di,P 14,,-"), null, students);
        assertThat(students)
                .filteredOn(gradebook.matching()::hasOtherName)
                .map(Student::name)
                .containsExactly("Ben");
        assertThat(gradebook.matching().onlyInGradebook()).containsExactly("Di (14)");
    }
}
