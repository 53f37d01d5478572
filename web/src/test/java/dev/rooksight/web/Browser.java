package dev.rooksight.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Gives a test headless Chromium from PATH. Without it the tests skip, unless -DnoSkips makes that a failure. */
public abstract class Browser {
    @TempDir
    protected static Path folder;

    protected static ChromeDriver browser;

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void madeNoErrorAndNoRequest() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
    }

    @AfterEach
    void restoreWindow() {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of());
    }

    /** A window with a side below 400 is a phone's. */
    protected static void resize(int width, int height) {
        boolean isPhone = Math.min(width, height) < 400;
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", isPhone));
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    }

    @BeforeAll
    static void start() {
        Optional<File> program = find("chromium").or(() -> find("chromium-browser"));
        Optional<File> driver = find("chromedriver");
        boolean found = program.isPresent() && driver.isPresent();
        if (!found) {
            System.err.println("Skipping the page's tests: chromium and chromedriver are not both on PATH");
        }
        assumeTrue(found || Boolean.getBoolean("noSkips"), "chromium and chromedriver are not both on PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(program.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--window-size=1280,1000", "--user-data-dir=" + folder.resolve("profile"))
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> find(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
