package dev.rooksight.run.language.rust;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Rust uses for a variable. */
final class RustKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while loop match break continue return in as self super struct impl enum fn let const mut
            static pub use new char bool usize isize i32 i64 u8 u32 true false None
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            abstract as async await become box break const continue crate do dyn else enum extern final fn for gen if
            impl in let loop macro match mod move mut override priv pub ref return self static struct super trait try
            type typeof unsafe unsized use virtual where while yield true false
            """;

    private RustKeywords() {}
}
