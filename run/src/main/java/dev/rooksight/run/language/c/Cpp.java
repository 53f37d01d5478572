package dev.rooksight.run.language.c;

import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.util.List;
import java.util.Set;

public final class Cpp extends CFamily {
    public Cpp() {
        super(
                "C++",
                List.of(".cpp", ".cc", ".cxx", ".c++"),
                "'apt install g++', or on macOS 'xcode-select --install'",
                new Literal("vector<vector<char>> board = {", '\'', "};"),
                new Starter("solution.cpp", "//", """
                #include <vector>
                using namespace std;

                class Solution {
                public:
                    int numRookCaptures(vector<vector<char>>& board) {
                        // Write your solution here.
                        return -1;
                    }
                };
                """));
    }

    @Override
    CFamily languageOf(Source source) {
        // A header may be of either language, and only this one has vectors.
        return source.file().toString().endsWith(".h") && !source.text().contains("vector") ? new C() : this;
    }

    @Override
    public Syntax syntax() {
        return new Syntax(Syntax.Style.SEMICOLONS, NOT_CODE, CFamilyKeywords.ALL, "%s.size()", "");
    }

    @Override
    public List<Operator> traps() {
        return CFamilyTraps.CPP;
    }

    @Override
    public int maxCandidates() {
        return 1200;
    }

    @Override
    List<String> compiler(Workspace workspace) throws IOException {
        List<String> command = compiler(
                "CXX",
                List.of("g++", "clang++", "c++"),
                workspace,
                "-std=gnu++2b",
                "-fno-access-control",
                "-Wno-narrowing",
                "-D_GLIBCXX_ASSERTIONS",
                "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                "-I" + workspace.file("include"));
        Tools.unpack(Cpp.class, workspace, "vector_checks.h", "include/bits/stdc++.h");
        return command;
    }

    @Override
    List<String> calls(CFamilySource text, String method) {
        return text.calls(method);
    }

    @Override
    String candidateCall() {
        return CandidateRunner.METHOD;
    }

    @Override
    String inOwnScope(String text, Set<String> names, int version) {
        return "namespace rookVersion" + version + " {\n" + text + "}";
    }
}
