package dev.rooksight.run.language;

import dev.rooksight.check.solution.Literal;
import java.util.List;

/** Holds what is mere data about a language, so that its class is left with how to read, build and run a file. */
public abstract class AbstractLanguage implements Language {
    private final String name;
    private final List<String> extensions;
    private final String installation;
    private final Literal literal;
    private final Starter starter;

    protected AbstractLanguage(
            String name, List<String> extensions, String installation, Literal literal, Starter starter) {
        this.name = name;
        this.extensions = extensions;
        this.installation = installation;
        this.literal = literal;
        this.starter = starter;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public String installation() {
        return installation;
    }

    @Override
    public Literal literal() {
        return literal;
    }

    @Override
    public Starter starter() {
        return starter;
    }
}
