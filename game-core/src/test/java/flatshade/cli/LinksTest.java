package flatshade.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.Resources;
import flatshade.cli.io.WorldLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinksTest {
  private static final String TEXT = Resources.text("samples/link-1.world");
  private static final String LINK = Resources.text("samples/link-1.txt").strip();
  private static final String DATA = LINK.substring(LINK.indexOf("=") + 1);

  @TempDir Path folder;

  @Test
  void aVersionOneLinkGivesItsTextHoweverItWasPassedOn() {
    String wrapped = LINK.replaceAll("(.{70})", "$1\r\n");
    for (String link :
        List.of(
            LINK, "#world=" + DATA, DATA, "<" + LINK + ">.", wrapped, LINK + "&teams=you,hard")) {
      assertThat(Jar.run("source", link).out()).as(link).isEqualTo(TEXT);
    }
  }

  @Test
  void aLinkIsMadeForASiteAndIsAWorldToEveryCommand() throws IOException {
    Path file = Files.write(folder.resolve("hall.world"), TEXT.getBytes(UTF_16LE));
    String link = Jar.run("link", file, "--site", "https://example.com/games").out().strip();
    assertThat(link).matches("https://example.com/games/index.html#world=1\\.[\\w-]+");
    assertThat(Jar.run("source", link).out()).isEqualTo(TEXT);
    assertThat(Jar.run("check", "@" + Files.writeString(folder.resolve("link.txt"), link)).out())
        .startsWith("0 errors, 0 warnings");
    assertThat(Jar.run("play", link, "forward*20").out())
        .contains("\"carried\":[\"Brass key\"]", "\"won\"");
  }

  @Test
  void aLinkThatIsCutAnywhereSaysSo() {
    for (int length = LINK.indexOf("=") + 1; length < LINK.length(); length++) {
      String cut = LINK.substring(0, length);
      assertThatThrownBy(() -> WorldLink.read(cut)).hasMessageContaining("cut short");
    }
    assertThat(Jar.run("check", "#world=2.abc").err()).contains("newer Flatshade");
  }

  @Test
  void aLinkThatInflatesPastTheLimitIsRefused() {
    assertThat(Jar.run("check", WorldLink.fragment(" ".repeat(9 << 20))).err())
        .contains("more than 8 MB");
  }

  @Test
  void aCommercialGameGetsNoLinkEvenAsText() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("theirs.world"),
            "flatshade 1; rules driller; platform zx-spectrum; area a {}");
    assertThat(Jar.run("link", file).err()).contains("commercial game");
    assertThat(Jar.run("html", file, folder.resolve("out.html")).err()).contains("commercial game");
  }

  @Test
  void aPageIsPackedFromASiteAndItsTitleStaysText() throws IOException {
    Path site = Files.createDirectory(folder.resolve("site"));
    for (String name : List.of("flatshade.js", "icon.svg", "NOTICE.txt")) {
      Files.writeString(site.resolve(name), name);
    }
    Path page = folder.resolve("out.html");
    String link = WorldLink.fragment(TEXT.replace("Café Hall", "</title><b>"));
    assertThat(Jar.run("html", link, page, "--site", site).exit()).isZero();
    assertThat(Files.readString(page))
        .contains("<title>&lt;/title>&lt;b></title>", link, "flatshade/flatshade.js");
    assertThat(Jar.run("html", link, page, "--site", page).err())
        .contains("is not Flatshade's site");
  }

  @Test
  void aLongLinkComesWithAWarning() {
    assertThat(Jar.run("link", "borehole").err()).contains("characters");
    assertThat(Jar.run("link", "templates/arena").err()).isEmpty();
  }

  @Test
  void aMatchInAWorldFileIsRecordedWithItsWorld() throws IOException {
    Path arena =
        Files.writeString(folder.resolve("yard.world"), Jar.run("source", "templates/arena").out());
    Path replay = folder.resolve("yard.replay");
    assertThat(
            Jar.run(
                    "match",
                    "--arena",
                    arena,
                    "--teams",
                    "easy,easy",
                    "--seconds",
                    10,
                    "--mode",
                    "posts",
                    "--record",
                    replay)
                .err())
        .isEmpty();
    String withFile = Jar.run("replay", replay, "--world", arena).out();
    Files.delete(arena);
    assertThat(Jar.run("replay", replay).out()).contains("ticks, hash").isEqualTo(withFile);
  }
}
