package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.present.hud.Book;
import flatshade.stackmates.present.hud.Result;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.hud.Icon;
import org.jspecify.annotations.Nullable;

/** The player's discoveries: a tile for each thing that can be built, and a page of its mixes. */
final class BookMenu {
  private final Host host;
  private final Messages words;
  private final Book book;

  BookMenu(Host host, Progress progress) {
    this.host = host;
    words = host.words();
    book = new Book(Content.everything(), progress.book());
  }

  void open() {
    Screen screen = host.screens().open(words.text("stackmates.menus.book"), "roomy book");
    screen.text(words.text(book.tally()));
    El tiles = screen.body().div("tiles");
    for (Book.Page page : book.pages) {
      int found = book.found(page);
      El tile = tiles.button("button tile", "", () -> open(page)).flag("blank", found == 0);
      Icon.shape(tile.attr("data-tint", page.tint()), page.pattern(), Mix.PLAIN);
      tile.div("").text(words.text(book.title(page)));
      Message count = Message.of("stackmates.menus.book.count", found, page.results().size());
      tile.div("sentence").text(words.text(found == 0 ? page.clue() : count));
    }
    screen.button(words.text("stackmates.menus.back"), screen::close);
  }

  private void open(Book.Page page) {
    Screen screen = host.screens().open(words.text(book.title(page)), "roomy book");
    screen.text(words.text(page.results().get(0).beats()));
    El entries = screen.body().div("entries").attr("data-tint", page.tint());
    for (Result result : page.results()) {
      boolean found = book.has(result);
      // Each is a stop, so that a gamepad can scroll through them.
      El entry = entries.div("entry line").flag("blank", !found).attr("tabindex", "0");
      Icon.shape(entry, page.pattern(), result.mix());
      El text = entry.div("");
      text.div("name").text(words.text(book.title(page, result)));
      addLayer(text, result.mix().top(), "stackmates.menus.book.above");
      addLayer(text, result.mix().bottom(), "stackmates.menus.book.below");
      text.div("sentence").text(words.text(found ? result.about() : Message.NONE));
    }
    screen.primary(words.text("stackmates.menus.back"), screen::close);
  }

  private void addLayer(El parent, @Nullable Ingredient ingredient, String id) {
    if (ingredient != null) {
      El line = parent.div("layer line sentence");
      new Icon(line, "flavour").draw(ingredient);
      line.div("").text(words.text(id, ingredient.title()));
    }
  }
}
