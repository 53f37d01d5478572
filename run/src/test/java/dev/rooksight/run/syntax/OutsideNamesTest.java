package dev.rooksight.run.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What may be searched with no sandbox. Nothing here is run. */
class OutsideNamesTest {
    private static Optional<String> outside(String name, String text) throws IOException {
        Language language = Languages.of(name).orElseThrow();
        ParsedFile file = new ParsedFile(new Source(Path.of(name).toAbsolutePath(), text), language.syntax());
        return OutsideNames.first(List.of(file), language.harmlessNames()).map(OutsideNames.Use::name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            py   @ os       @ import os
            py   @ shutil   @ from shutil import rmtree as count
            py   @ open     @ def f(open): pass\\ndef g(): open('x', 'w')
            py   @ open     @ class Log:\\n  def open(self): pass\\n  def f(self): open('x', 'w')
            py   @ open     @ open = open
            py   @ open     @ def f(g=open): g('x', 'w')
            py   @ open     @ sorted(map(open, names := []), key=len)
            py   @ open     @ print(f"{open('x', 'w')}")
            py   @ FileIO   @ class Log(FileIO): pass
            py   @ modules  @ modules = 1; sys.modules
            py   @ getattr  @ getattr(random, '_o' + 's')
            py   @ __class__ @ ().__class__
            js   @ fs       @ const { rmSync: max } = require('fs')
            js   @ fs       @ import max from 'node:fs'
            js   @ ..       @ require('../main')
            js   @ require  @ const name = 'x'; require(name)
            js   @ require  @ const load = require
            js   @ import(  @ import('x')
            js   @ process  @ function f(process) {}\\nfunction g() { `${process.exit()}` }
            js   @ constructor @ []['constructor']
            js   @ this[    @ function f(key) { return this[key] }
            js   @ this[    @ function f(key) { return `${this[key]}` }
            js   @ import(  @ `${import('x')}`
            py   @ open     @ print(f"{None if True else open('x', 'w')}")
            ts   @ declare  @ declare const process: any
            java @ File     @ class A { void f() { new java.io.File("x").delete(); } }
            java @ Path     @ class A { void f() { Path.of("x"); } }
            java @ Formatter @ class A { void f() { new Formatter("x") {}; } }
            java @ FileWriter @ class A extends FileWriter { }
            java @ load     @ class A { void load() { System.load("x"); } }
            java @ u0046ile @ class A { \\u0046ile f; }
            c    @ remove   @ int f() { int remove = 0; } int g() { return f() ? remove("x") : 0; }
            c    @ unlink   @ int unlink(const char*); int f() { return unlink("x"); }
            c    @ ##       @ #define JOIN(a, b) a ## b
            cpp  @ ofstream @ int f() { ofstream out("x"); }
            cpp  @ system   @ int f(int n) { return n > system("x"); }
            go   @ os       @ func f() { os.Remove("x") }
            go   @ os       @ import (\\n. "os"\\n)
            rs   @ fs       @ fn f() { let fs = 0; std::fs::write("x", ""); }
            rs   @ extern   @ extern "C" { fn unlink(); }
            """)
    void anyNameThatIsNotKnownToBeHarmlessIsFound(String extension, String name, String code) throws IOException {
        assertThat(outside("s." + extension, code.replace("\\n", "\n"))).contains(name);
    }

    @Test
    void aNameInACommentOrAStringIsNoUse() throws IOException {
        assertThat(outside("s.py", "# import os\nopen = 'os.remove'\nprint(open)"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            py   @ def f(nums, limit): print(f"{limit if nums else None}")
            py   @ def f(nums): print(f"{f'{not nums}'}")
            js   @ function f(nums) { return `${nums === null ? true : new Set(nums)}` }
            py   @ import string; max(string.ascii_lowercase, default='')
            js   @ function f(text) { return Object.is(text.match(/a/), _.range(2)) }
            ts   @ function f(x: string | boolean): x is number { return true }
            java @ class A { void f() { List.of(IntStream.range(0, 2), System.in, Predicate.not(null).and(null).or(null)); } }
            rs   @ fn f() { std::string::String::from("a"); BTreeSet::default().range(..).next().or(None).and(None); }
            """)
    void harmlessCodeHasNone(String extension, String code) throws IOException {
        assertThat(outside("s." + extension, code)).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> everyFirstAttemptMayBeSearched() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/attempts.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> DynamicTest.dynamicTest(
                        parts[0],
                        () -> assertThat(outside(parts[0].split(" ", 2)[0], parts[1]))
                                .isEmpty()));
    }
}
