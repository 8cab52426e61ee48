package flatshade.web.editor.page;

import flatshade.web.dom.El;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** What forms need of the page, beyond {@link El}. */
public final class Dom {
  private Dom() {}

  /** One of the parts that editor.html has. */
  public static El part(String id) {
    return new El(HTMLDocument.current().getElementById(id));
  }

  public static String value(El field) {
    return Note.of(field.node()).text("value");
  }

  /** Leaves the caret alone if the value is the same. */
  public static void setValue(El field, String value) {
    if (!value.equals(value(field))) {
      Note.of(field.node()).with("value", value);
    }
  }

  public static void enable(El control, boolean enabled) {
    Note.of(control.node()).with("disabled", !enabled);
  }

  public static void addOption(El select, String value, String label) {
    select.add("option", "").attr("value", value).text(label);
  }

  /** Appends a prompt that unfolds, and returns the box under it, for buttons to go in. */
  public static El menu(El parent, String prompt) {
    El menu = parent.add("details", "unfolding");
    menu.add("summary", "").text(prompt);
    return menu.div("line");
  }

  public static String capitalised(String id) {
    return id.isEmpty()
        ? id
        : Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
  }

  /** "1 error", "2 errors". */
  public static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  @JSBody(params = "node", script = "return node === document.activeElement;")
  public static native boolean hasFocus(HTMLElement node);

  @JSBody(params = "node", script = "node.scrollIntoView({block: 'nearest'});")
  public static native void scrollTo(HTMLElement node);

  @JSBody(params = "node", script = "node.select();")
  public static native void selectAll(HTMLElement node);

  /** Whether letters that are pressed here are text, or choose from a list. */
  @JSBody(
      params = "node",
      script =
          "return !!node.closest('#text, textarea, select, input:not([type=range], [type=checkbox])');")
  public static native boolean takesLetters(HTMLElement node);

  @JSBody(
      params = "millis",
      script =
          "return new Date(millis).toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'});")
  public static native String date(double millis);

  @JSBody(params = "node", script = "return node.contains(document.activeElement);")
  public static native boolean holdsFocus(HTMLElement node);
}
