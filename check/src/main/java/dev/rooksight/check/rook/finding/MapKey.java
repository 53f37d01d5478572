package dev.rooksight.check.rook.finding;

import dev.rooksight.check.solution.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** What the marks of a pawn map mean. */
public final class MapKey {
    private MapKey() {}

    /** For those marks that are on this map, and no others. */
    public static Map<Character, String> of(PawnMap map) {
        Map<Character, String> key = new LinkedHashMap<>();
        key.put('.', "right answer");
        key.put('+', "answer too high");
        key.put('-', "answer too low");
        key.put('!', map.failures().stream().sorted().map(MapKey::failure).collect(Collectors.joining(" or ")));
        key.keySet().removeIf(mark -> !map.has(mark));
        return key;
    }

    private static String failure(Verdict verdict) {
        return verdict == Verdict.CRASH ? "crash" : verdict == Verdict.TIMEOUT ? "hang" : "not an integer";
    }
}
