package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.online.link.Network;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLInputElement;

/** What the room's menus are built from, beyond what every menu has. */
public final class Widgets {
  /** Keys that move about a menu even from within a field of text. */
  private static final List<String> MENU_KEYS = List.of("Escape", "ArrowUp", "ArrowDown");

  final Host host;
  final Messages words;
  final Network network;
  final Stage stage;
  private final List<Runnable> refreshers = new ArrayList<>();

  public Widgets(Host host, Stage stage, Network network) {
    this.host = host;
    this.stage = stage;
    this.network = network;
    words = host.words();
  }

  /** Opens a screen behind which the game goes on. */
  Screen open(Message title, String classes) {
    return host.screens().open(words.text(title), "roomy " + classes).live();
  }

  /** Fills a screen now, and again on each {@link #refresh} until it closes. */
  void keepFresh(Screen screen, Runnable fill) {
    refreshers.add(fill);
    screen.onClose(() -> refreshers.remove(fill));
    fill.run();
  }

  public void refresh() {
    // One may close its screen.
    for (Runnable fill : new ArrayList<>(refreshers)) {
      fill.run();
    }
  }

  El button(Screen screen, String label, Runnable action) {
    return screen.button(words.text(label), action);
  }

  /** A line that says how things stand, and takes no room while there is nothing to say. */
  El status(Screen screen) {
    return screen.text("").flag("status", true).attr("role", "status");
  }

  /** A field of text. Its handler is given what it holds after each change, or on Enter. */
  El field(El parent, String label, Consumer<String> changed, Consumer<String> entered) {
    El field =
        parent.add("input", "field").attr("aria-label", words.text(label)).attr("tabindex", "0");
    field.attr("autocomplete", "off").attr("autocapitalize", "off").attr("spellcheck", "false");
    stage.listen(field.node(), "input", event -> changed.accept(valueOf(field)));
    stage.listen(field.node(), "contextmenu", DomEvent::stopPropagation);
    stage.listen(
        field.node(),
        "keydown",
        event -> {
          if (!MENU_KEYS.contains(event.getCode())) {
            event.stopPropagation();
          }
          if (event.getCode().endsWith("Enter")) {
            entered.accept(valueOf(field));
          }
        });
    return field;
  }

  static String valueOf(El field) {
    return ((HTMLInputElement) field.node()).getValue();
  }

  static void setValue(El field, String value) {
    if (!valueOf(field).equals(value)) {
      ((HTMLInputElement) field.node()).setValue(value);
    }
  }
}
