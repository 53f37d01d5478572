package dev.rooksight.cli.check;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Output;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Reports as the JUnit XML that CI servers show: a test case a solution. The totals come first, so it waits for all. */
final class JunitXml {
    private record Case(String name, Verdict verdict, String message, String report, Duration time) {
        /** One that could not be run is an error. */
        String element() {
            return verdict == Verdict.PASS ? "system-out" : verdict == Verdict.UNRUNNABLE ? "error" : "failure";
        }
    }

    private final List<Case> cases = new ArrayList<>();

    void add(String name, Report report, Duration time) {
        cases.add(new Case(
                legal(name),
                report.verdict(),
                legal(Sentences.message(report)),
                legal(ReportText.of(name, report, false)),
                time));
    }

    void write(Output out) {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "rook check");
            xml.writeAttribute("tests", String.valueOf(cases.size()));
            xml.writeAttribute("failures", count("failure"));
            xml.writeAttribute("errors", count("error"));
            xml.writeAttribute("time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
            for (Case each : cases) {
                xml.writeCharacters("\n");
                xml.writeStartElement("testcase");
                xml.writeAttribute("classname", "rook check");
                xml.writeAttribute("name", each.name);
                xml.writeAttribute("time", seconds(each.time));
                xml.writeStartElement(each.element());
                if (each.verdict != Verdict.PASS) {
                    xml.writeAttribute("type", each.verdict.toString());
                    xml.writeAttribute("message", each.message);
                }
                xml.writeCharacters(each.report);
                xml.writeEndElement();
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.flush();
            out.print("\n");
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }

    private String count(String element) {
        return String.valueOf(
                cases.stream().filter(each -> each.element().equals(element)).count());
    }

    /** XML cannot hold some characters at all, even escaped. */
    private static String legal(String text) {
        return PlainText.printable(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
