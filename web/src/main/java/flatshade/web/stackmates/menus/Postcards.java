package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.storage.Option;
import java.util.List;
import java.util.function.Function;

/**
 * A picture and a line for each option of a choice: the chosen one's as a button, which opens a
 * screen of them all.
 */
final class Postcards {
  private final Host host;
  private final Choice choice;
  private final Function<String, Message> lines;

  /**
   * @param lines by an option's id; none for one that has no picture either
   */
  Postcards(Host host, Choice choice, Function<String, Message> lines) {
    this.host = host;
    this.choice = choice;
    this.lines = lines;
  }

  /**
   * @param picked runs once another has been chosen from among them all
   */
  El addTo(El parent, Runnable picked) {
    return parent.button("button postcard", "", () -> browse(picked));
  }

  void showChosen(El card) {
    fill(card.clear(), choice.options().get(choice.index()));
  }

  private void browse(Runnable picked) {
    Screen screen = host.screens().open(host.words().text(choice.label()), "roomy");
    El rack = screen.body().div("postcards rack wide");
    List<Option> options = choice.options();
    for (int i = 0; i < options.size(); i++) {
      int index = i;
      El card =
          rack.button(
              "button postcard",
              "",
              () -> {
                choice.choose(index);
                screen.close();
                picked.run();
              });
      fill(card, options.get(i));
      if (i == choice.index()) {
        screen.startAt(card.flag("chosen", true));
      }
    }
    screen.button(host.words().text("stackmates.menus.back"), screen::close);
  }

  private void fill(El card, Option option) {
    Message line = lines.apply(option.id());
    El picture = card.div("picture");
    if (!line.equals(Message.NONE)) {
      picture.style(
          "background-image", "url('" + host.siteUrl("pictures/" + option.id() + ".webp") + "')");
    }
    El words = card.div("");
    words.div("").text(host.words().text(option.label()));
    words.div("sentence").text(host.words().text(line));
  }
}
