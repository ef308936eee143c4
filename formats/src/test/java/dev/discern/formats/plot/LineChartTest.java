package dev.discern.formats.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class LineChartTest {
    @Test
    void usersTextStaysText() throws Exception {
        String name = "<script>'a' & \"b\" 100%s</script>";
        String svg = new LineChart(name, Axis.linear(name), Axis.log(name + "\u0001"))
                .series(name, new double[] {0, 1}, new double[] {1, 0.01})
                .level(name, 0.1)
                .toSvg();

        Document parsed =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));

        assertThat(parsed.getElementsByTagName("script").getLength()).isZero();
        assertThat(parsed.getElementsByTagName("text").item(0).getTextContent()).isEqualTo(name);
    }

    @Test
    void aLogAxisSpacesPowersEvenlyAndBreaksAtZero() {
        String svg = new LineChart("", Axis.linear(""), Axis.log(""))
                .series("a", new double[] {0, 1, 2, 3, 4}, new double[] {1, 0.1, 0, 0.1, 0.01})
                .toSvg();

        assertThat(svg).contains("d='M66.0 40.0L183.5 160.0M418.5 160.0L536.0 280.0'");
    }

    @Test
    void ticksAreRoundEvenForFlatOrMissingData() {
        assertThat(Axis.linear("").fitted(DoubleStream.of(3, 97)).ticks())
                .containsExactly(0.0, 20.0, 40.0, 60.0, 80.0, 100.0);
        assertThat(Axis.linear("").fitted(DoubleStream.of(5, 5)).ticks())
                .startsWith(5.0)
                .endsWith(6.0);
        assertThat(Axis.log("").fitted(DoubleStream.of(0, Double.NaN)).ticks()).containsExactly(1.0, 10.0);
    }
}
