package dev.rooksight.grade.download;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is a student. Two people never share a row, and one person's files stay together. */
class StudentsTest {
    @TempDir
    Path folder;

    /** Each as their name, how many entries are theirs, and anyone else whose they could be. */
    private String students(String paths, String roster) throws IOException {
        for (String path : paths.split(" ", -1)) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.createFile(folder.resolve(path));
        }
        Map<String, String> names = Stream.ofNullable(roster)
                .flatMap(all -> Stream.of(all.split(";", -1)))
                .collect(Collectors.toMap(each -> each.split("=", -1)[0], each -> each.split("=", -1)[1]));
        try (Workspace workspace = new Workspace(null);
                Download download = new Download(folder, workspace)) {
            return download.students(names).stream()
                    .map(student -> student.name() + ":" + student.parts().size()
                            + student.rival().map(other -> "?" + other.name()).orElse(""))
                    .collect(Collectors.joining(" "));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lab_3_2026_ada.py lab_3_2026_ben.py                     |            | lab_3_2026_ada:1 lab_3_2026_ben:1
            lab_3_2026_ada.py lab_3_2026_ben.py                     | 3=Li, Ada  | lab_3_2026_ada:1 lab_3_2026_ben:1
            hw_12_29_ada.py hw_12_30_ben.py                         | 12=Oh, Di  | hw_12_29_ada:1 hw_12_30_ben:1
            lab_3_104_9004_a.py                                     | 104=Bo     | lab_3_104:1
            x_3_2026_ada.py x_3_2026_ben.py x_4_2026_cy.py          | 4=Oh, Di   | x_3_2026_ada:1 x_3_2026_ben:1 x_4_2026_cy:1
            ada/s.py ada/board_8_8_a.txt ada/case_3_3_b.txt bo/s.py |            | ada:1 bo:1
            2026_12_30_ada.py 2026_12_31_ben.py                     |            | 2026_12_30_ada:1 2026_12_31_ben:1
            hw_2026_11_30_ada.py hw_2026_12_01_ben.py               |            | hw_2026_11_30_ada:1 hw_2026_12_01_ben:1
            hw_30_11_2026_ada.py hw_30_12_2026_ben.py               |            | hw_30_11_2026_ada:1 hw_30_12_2026_ben:1
            hw_20261230_0915_ada.py hw_20261230_1744_ben.py         |            | hw_20261230_0915_ada:1 hw_20261230_1744_ben:1
            liada_20261230_5_a.py liada_20261230_6_b.py             | 20261230=Li, Ada | liada_20261230:2
            liada_123_456_2026_12_30_a.py liada_123_457_b.py        |            | liada_123:2
            team_1_104_9004_solution.py team_1_105_9005_solution.py |            | team_1_104:1 team_1_105:1
            team_1_104_9004_solution.py team_1_104_text.html        | 1=Al;104=Bo | team_1_104:2
            team_1_LATE_104_9004_5_a.py                             |            | team_1_104:1
            cs_101_104_9004_a.py                                    | 104=Bo     | cs_101_104:1
            cs_101_104_9004_a.py                                    |            | cs_101:1?cs_101_104
            cs_101_104_9004_a.py                                    | 101=Al;104=Bo | cs_101:1?cs_101_104
            team_1_104_9004_a.py                                    | 1=Al       | team_1:1?team_1_104
            liada_7_81_999_rook.py                                  | 7=Li, Ada;81=Bo | liada_7:1
            liada_123_456_1_rook.py                                 |            | liada_123:1
            liada_LATE_123_456_999_rook.py                          |            | liada_123:1
            A/Al_1_assignsubmission_file_/a.py B/Bo_2_assignsubmission_file_/a.py |  | Al:1 Bo:1
            X/A/Al_1_assignsubmission_file_/a X/B/Bo_2_assignsubmission_file_/a Y/Cy_3_assignsubmission_file_a | | Al:1 Bo:1 Cy:1
            A/al_1_11_a.py A/bo_2_12_a.py B/cy_3_13_a.py            | 3=Cy       | al_1:1 bo_2:1 cy_3:1
            ada/lab_3_2026_rook.py ben/lab_3_2026_rook.py           |            | ada:1 ben:1
            """)
    void namesAreReadBesideOneAnotherAndTheGradebook(String paths, String roster, String expected) throws IOException {
        assertThat(students(paths, roster)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ada       | old/solution.py solution.py final/solution2.py | false
            ada       | ada_v1.py ada_v2.py a.py b.py                  | false
            ada       | src/main/java/Solution.java attempt1.py        | false
            ada       | right.py bitboards.py                          | false
            ada       | pair_sum.py hashing.py                         | false
            ada       | haspair.py hashing.py HasPair.java             | false
            smith     | al/solution.py bo/solution.py                  | true
            smith     | rook_ada.py RookBen.java                       | true
            smith     | 20411.py 20412.py                              | true
            smith     | student1/a.py student2/a.py                    | true
            smith     | 王.py 李.py                                     | true
            Section A | a.py b.py                                      | true
            Al_1_assignsubmission_file | al.py bo.py                   | false
            Section A | ada/solution.py ben/essay.pdf                  | true
            P8        | ivy.py jo.pdf                                  | true
            S1        | old.py new.py report.pdf                       | false
            Faraday   | old.py new.py                                  | false
            ada       | bruteforce.py optimized.py ada.py              | false
            cs_3_101_ada.py | cs_3_101_ada.py cs_3_102_ben.py          | true
            """)
    void solutionsThatAreNamedForPeopleMayBeSeveralPeoples(String entry, String files, boolean expected) {
        Student student =
                Student.all(List.of(new Entry.Special(entry)), Map.of()).get(0);
        List<String> all = List.of(files.split(" ", -1));
        List<String> solutions =
                all.stream().filter(file -> !file.endsWith(".pdf")).toList();
        assertThat(Authors.mayDiffer(student, "A pair with a sum hasPair", solutions, all))
                .isEqualTo(expected);
    }
}
