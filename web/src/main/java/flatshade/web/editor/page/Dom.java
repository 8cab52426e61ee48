package flatshade.web.editor.page;

import flatshade.engine.Names;
import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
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
    return PlainObject.of(field.node()).text("value");
  }

  /** Leaves the caret alone if the value is the same. */
  public static void setValue(El field, String value) {
    if (!value.equals(value(field))) {
      PlainObject.of(field.node()).put("value", value);
    }
  }

  public static void enable(El control, boolean enabled) {
    PlainObject.of(control.node()).put("disabled", !enabled);
  }

  public static void addOption(El select, String value, String label) {
    select.add("option", "").attr("value", value).text(label);
  }

  /** A key's name in lower case. A keyboard with no Latin letters goes by where its keys are. */
  public static String keyName(InputEvent event) {
    String key = event.getKey();
    boolean foreign = key.length() == 1 && key.charAt(0) > '~' && event.getCode().startsWith("Key");
    return Names.fold(foreign ? event.getCode().substring("Key".length()) : key);
  }

  /** Appends a prompt that unfolds, and returns the box under it, for buttons to go in. */
  public static El menu(El parent, String prompt) {
    El menu = parent.add("details", "unfolding");
    menu.add("summary", "").text(prompt);
    return menu.div("line");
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
