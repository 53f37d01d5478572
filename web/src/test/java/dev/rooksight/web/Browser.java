package dev.rooksight.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium from PATH. Without it the tests skip, unless -DnoSkips makes that a failure. */
final class Browser {
    private Browser() {}

    static ChromeDriver start(Path folder) {
        Optional<File> browser = find("chromium").or(() -> find("chromium-browser"));
        Optional<File> driver = find("chromedriver");
        boolean found = browser.isPresent() && driver.isPresent();
        if (!found) {
            System.err.println("Skipping the page's tests: chromium and chromedriver are not both on PATH");
        }
        assumeTrue(found || Boolean.getBoolean("noSkips"), "chromium and chromedriver are not both on PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--window-size=1280,1000", "--user-data-dir=" + folder.resolve("profile"))
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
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
