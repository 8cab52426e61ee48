package flatshade.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/** The element, its types and the games' files, as a package that a bundler can take. */
final class NpmPackage {
  /** What belongs to the site's own pages, and not to the element. */
  private static final String PAGES =
      "(games/)?editor[./].*|page/.*|(index|embed|icon|manifest|service-worker)\\.\\w+";

  /** The scripts that others import. A bundler finds these by itself. */
  private static final String MODULES = "(?!games/).*\\.(js|ts)|NOTICE\\.txt";

  private static final String MANIFEST =
      """
      {
        "name": "flatshade",
        "version": "%s",
        "description": "Stackmates and the Freescape player, as the element <flatshade-game>.",
        "license": "MIT",
        "type": "module",
        "types": "./flatshade.d.ts",
        "exports": { ".": { "types": "./flatshade.d.ts", "default": "./flatshade.js" } }
      }
      """;

  private static final String README =
      """
      # flatshade

      Stackmates and the Freescape player, as one element.

      ```js
      import "flatshade";
      ```

      ```html
      <flatshade-game game="stackmates"></flatshade-game>
      ```

      A game's files are fetched when it nears the viewport. `flatshade.d.ts` has the methods and events.
      """;

  private static final String SITE =
      """
      const FILES = {
      %s
      };
      export const HAS_PAGES = false;
      export const HAS_NETWORK = true;
      export const siteUrl = (path) => (FILES[path] ?? new URL(path || ".", document.baseURI)).href;
      """;

  private NpmPackage() {}

  static Map<String, byte[]> of(Map<String, byte[]> site, String version) {
    Map<String, byte[]> files = new TreeMap<>(site);
    files.keySet().removeIf(name -> name.matches(PAGES));
    // Vite would otherwise copy each small file into the script that every visitor fetches.
    String assets =
        files.keySet().stream()
            .filter(name -> !name.matches(MODULES))
            .map("\"%1$s\": new URL(\"../%1$s?no-inline\", import.meta.url),"::formatted)
            .collect(joining("\n"));
    files.put("shell/site.js", SITE.formatted(assets).getBytes(UTF_8));
    files.put("package.json", MANIFEST.formatted(version).getBytes(UTF_8));
    files.put("README.md", README.getBytes(UTF_8));
    return files;
  }
}
