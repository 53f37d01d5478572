package dev.rooksight.run.language.rust;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Rust uses for a variable. */
final class RustKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while loop match break continue return in as self super struct impl enum fn let const mut
            static pub use new from default and or not string range char bool usize isize i32 i64 u8 u32 true false None
            """);

    private RustKeywords() {}
}
