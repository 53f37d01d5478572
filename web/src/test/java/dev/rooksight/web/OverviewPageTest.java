package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.web.report.OverviewPage;
import dev.rooksight.web.report.OverviewPage.Row;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.print.PrintOptions;

class OverviewPageTest extends Browser {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static void open() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < 100; index++) {
            boolean passes = index < 70;
            rows.add(new Row(
                    "Student " + index,
                    passes ? 100 : 60,
                    passes ? "10 of 10" : "6 of 10",
                    passes ? List.of() : List.of("edges", "all"),
                    passes ? List.of() : List.of(index < 80 ? "adjacent-only" : "wraps-around"),
                    "",
                    index == 7,
                    ""));
        }
        rows.add(new Row(
                MARKUP,
                0,
                "0 of 10",
                List.of("all"),
                List.of("missing"),
                "They sent " + "x".repeat(300) + MARKUP,
                false,
                ""));
        Path page = Files.writeString(
                folder.resolve("class.html"), OverviewPage.of("The class", "The task.", rows, List.of("Fay"), true));
        browser.get(page.toUri().toString());
    }

    private static List<String> rows(String section) {
        return browser.findElements(By.cssSelector(section + " tbody tr")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private static void assertNothingIsCutOff() {
        assertThat(browser.executeScript(
                        "return document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .isEqualTo(true);
    }

    @Test
    void onALaptopItCountsOnlyTheMarksThatStand() throws IOException {
        open();
        assertThat(browser.findElement(By.tagName("header")).getText())
                .contains("Marked: 100 of 101", "median of those marked is 100", "mean is 88");
        assertThat(rows("#spread")).filteredOn(row -> !row.endsWith(" 0")).containsExactly("100 70", "60 to 69 30");
        assertThat(rows("#mistakes")).containsExactly("wraps-around 20", "adjacent-only 10");
        assertThat(rows("#review"))
                .singleElement()
                .asString()
                .startsWith(MARKUP)
                .endsWith(MARKUP);
        assertThat(browser.findElement(By.cssSelector("#late p")).getText()).isEqualTo("Student 7");
        assertThat(rows("#students"))
                .hasSize(101)
                .contains("Student 99 6 of 10 edges, all wraps-around", MARKUP + " to review");
        assertNothingIsCutOff();
    }

    @Test
    void inPrintItIsDarkOnWhiteAndFitsThePaper() throws IOException {
        open();
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 700, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("media", "print", "features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        try {
            assertThat(browser.findElement(By.tagName("body")).getCssValue("color"))
                    .isEqualTo("rgba(0, 0, 0, 1)");
            assertThat(rows("#students")).hasSize(101);
            assertNothingIsCutOff();
            byte[] pdf =
                    Base64.getDecoder().decode(browser.print(new PrintOptions()).getContent());
            assertThat(Pattern.compile("/Type /Page\\b")
                            .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                            .results()
                            .count())
                    .isBetween(2L, 5L);
        } finally {
            browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of());
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
