package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.serve.ServeCommand;
import flatshade.cli.serve.SiteServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeTest {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  @TempDir Path folder;

  @Test
  void servesAFolderWithTheTypesThatBrowsersInsistOn() throws Exception {
    Files.writeString(site().resolve("game.wasm"), "code");
    try (var server = new SiteServer(ServeCommand.root(site()), null, 0)) {
      assertThat(get(server, "?game=stackmates", "").body()).isEqualTo("home");
      assertThat(get(server, "game.wasm", "").headers().firstValue("Content-Type"))
          .hasValue("application/wasm");
      assertThat(get(server, "absent.js", "").statusCode()).isEqualTo(404);
    }
  }

  @Test
  void servesNothingOutsideTheFolder() throws Exception {
    Path outside = Files.writeString(folder.resolve("outside.txt"), "private");
    try (var server = new SiteServer(site(), null, 0)) {
      for (String path :
          List.of("../outside.txt", "%2e%2e/outside.txt", "a/%00", outside.toUri().getRawPath())) {
        assertThat(get(server, path, "").statusCode()).as(path).isEqualTo(404);
      }
    }
  }

  @Test
  void servesAZipWithoutUnpackingIt() throws Exception {
    Path zip = folder.resolve("site.zip");
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("index.html"));
      out.write('z');
    }
    Path root = ServeCommand.root(zip);
    try (var server = new SiteServer(root, null, 0)) {
      assertThat(get(server, "", "").body()).isEqualTo("z");
    }
    root.getFileSystem().close();
  }

  @Test
  void theWatchedFileIsSentAgainOnlyOnceItHasChanged() throws Exception {
    Path world = Files.writeString(folder.resolve("my moon.world"), "one");
    try (var server = new SiteServer(site(), world, 0)) {
      var first = get(server, "watched", "");
      String tag = first.headers().firstValue("ETag").orElseThrow();
      assertThat(first.headers().firstValue("Access-Control-Allow-Origin")).isEmpty();
      assertThat(get(server, "watched", tag).statusCode()).isEqualTo(304);

      Files.writeString(world, "two");

      assertThat(get(server, "watched", tag).body()).isEqualTo("two");
    }
  }

  @Test
  void whatIsNoSiteIsRefusedWithTheCause() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.zip"), "not a zip");

    assertThat(Jar.run("serve", folder.resolve("absent")).err()).contains("no folder or zip");
    assertThat(Jar.run("serve", text).err()).contains("neither a folder nor a readable zip");
    assertThat(Jar.run("serve", folder).err()).contains("no index.html");
    assertThat(Jar.run("serve", site(), "--watch", "absent.world").exit()).isEqualTo(1);
    assertThat(Jar.run("serve", site(), "--port", 70_000).exit()).isEqualTo(2);
  }

  private Path site() throws IOException {
    Path site = Files.createDirectories(folder.resolve("site"));
    Files.writeString(site.resolve("index.html"), "home");
    return site;
  }

  private static HttpResponse<String> get(SiteServer server, String path, String tag)
      throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(URI.create(server.address() + path)).header("If-None-Match", tag);
    return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }
}
