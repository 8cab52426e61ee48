package flatshade.web.editor.page;

/** Names and counts as the editor writes them. */
public final class English {
  private English() {}

  /** "Bomb ball" for {@code bomb-ball}. */
  public static String capitalised(String id) {
    return id.isEmpty()
        ? id
        : Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
  }

  /** "1 error", "2 errors". */
  public static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
