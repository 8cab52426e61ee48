package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.content.Rival;
import flatshade.web.dom.El;
import flatshade.web.stackmates.hud.Icon;
import java.util.List;

/** Whom a match is against, and where, as a menu announces it. */
record Billing(Rival rival, Message arena) {
  static Billing of(Setup setup) {
    List<Library.Entry> arenas = Library.arenas();
    return new Billing(
        Ids.named("rival", setup.list("teams", "").get(1), Content.BUNDLED.rivals),
        Message.verbatim(arenas.get(Library.ids(arenas).indexOf(setup.text("arena", ""))).title()));
  }

  static void addPerk(El parent, Messages words, Perk perk) {
    El line = parent.div("note line wide");
    new Icon(line, "medal").draw(perk.icon().text());
    line.div("").text(words.text("stackmates.career.perk", perk.title(), perk.label().about()));
  }
}
