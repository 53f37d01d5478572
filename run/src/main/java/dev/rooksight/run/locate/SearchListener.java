package dev.rooksight.run.locate;

import dev.rooksight.run.edit.Edit;
import java.util.List;

/** Is told what a search does, so that a benchmark can measure the operators. */
public interface SearchListener {
    SearchListener NONE = new SearchListener() {};

    default void screened(List<Edit> edits) {}

    /** The edit that the search ends with has passed the whole check. */
    default void confirmed(Edit fix) {}
}
