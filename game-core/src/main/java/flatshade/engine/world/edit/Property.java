package flatshade.engine.world.edit;

import flatshade.engine.Names;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.edit.Clauses.Clause;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.engine.world.text.write.Quoting;
import java.util.ArrayList;
import java.util.List;

/** One row of a thing's form. Its values are the words of the text, sums and all. */
public final class Property {
  public static final String NAME = "Name";
  public static final String HIDDEN = "Hidden";

  private static final List<String> TURNS = List.of("0", "90", "180", "270");

  private final Plot plot;
  private final Thing thing;
  private final String label;

  /** The word that opens it, if it has one. */
  private final String part;

  /** Where its first value is among the words; -1 if the statement leaves it out. */
  private final int index;

  private final List<String> values;

  private Property(
      Plot plot, Thing thing, String label, String part, int index, List<String> values) {
    this.plot = plot;
    this.thing = thing;
    this.label = label;
    this.part = part;
    this.index = index;
    this.values = values;
  }

  public static List<Property> of(Plot plot, Thing thing) {
    Clauses clauses = thing.clauses();
    List<Property> all = new ArrayList<>();
    int name = clauses.name();
    all.add(
        new Property(
            plot, thing, NAME, "named", name, name < 0 ? List.of("") : written(thing, name, 1)));
    Item item = thing.item();
    boolean faces = item instanceof Marker || item instanceof Prop || item instanceof Entrance;
    if ((item instanceof Marker || item instanceof Prop) && clauses.endOfValues() > 2) {
      all.add(
          new Property(
              plot,
              thing,
              Names.capitalised(thing.source().values().get(1).text()),
              "",
              2,
              written(thing, 2, clauses.endOfValues() - 2)));
    }
    for (Clause clause : clauses.all()) {
      int each = clause.word().equals("corners") ? 3 : clause.count();
      boolean shown = !List.of("named", "hidden", "with", "id").contains(clause.word());
      for (int first = 1; shown && first <= clause.count(); first += each) {
        int index = clause.index() + first;
        all.add(
            new Property(
                plot,
                thing,
                Names.capitalised(clause.word()),
                clause.word(),
                index,
                written(thing, index, each)));
      }
    }
    for (Clause argument : clauses.arguments()) {
      all.add(
          new Property(
              plot,
              thing,
              argument.word(),
              "",
              argument.index() + 1,
              written(thing, argument.index() + 1, 1)));
    }
    boolean placing = thing.keyword().equals("place");
    offer(all, plot, thing, placing, "at", List.of("0", "0", "0"));
    offer(all, plot, thing, placing, "turn", List.of("0"));
    offer(all, plot, thing, faces, "facing", List.of("north"));
    offer(all, plot, thing, item instanceof Prop, "scale", List.of("1"));
    if (!(item instanceof Entrance)) {
      Clause hidden = clauses.find("hidden");
      all.add(
          new Property(
              plot,
              thing,
              HIDDEN,
              "hidden",
              hidden == null ? -1 : hidden.index(),
              List.of(hidden == null ? "" : "hidden")));
    }
    return all;
  }

  private static void offer(
      List<Property> all, Plot plot, Thing thing, boolean suits, String part, List<String> usual) {
    if (suits && thing.clauses().find(part) == null) {
      all.add(new Property(plot, thing, Names.capitalised(part), part, -1, usual));
    }
  }

  private static List<String> written(Thing thing, int index, int count) {
    List<String> words = new ArrayList<>();
    for (Token token : thing.statement().tokens().subList(index, index + count)) {
      words.add(token.text());
    }
    return words;
  }

  public String label() {
    return label;
  }

  public List<String> values() {
    return values;
  }

  /**
   * What a value comes to in this copy, which differs from how it is written if it has a {@code $}.
   */
  public String meaning(int which) {
    return index < 0 ? values.get(which) : thing.source().values().get(index + which).text();
  }

  /** Values that are often wanted; any other may be typed. */
  public List<String> suggestions() {
    return switch (part) {
      case "facing", "towards" -> Restating.COMPASS;
      case "turn" -> TURNS;
      default -> List.of();
    };
  }

  /** Writes what the author typed, in the place of a sum too. */
  public Revision set(int which, String typed) {
    Revision revision = new Revision(plot, List.of(thing));
    Edit edit = revision.edit();
    String value = typed.trim();
    if (label.equals(HIDDEN) && part.equals("hidden")) {
      if (index >= 0 && value.isEmpty()) {
        edit.removeWords(thing.statement(), index, 1);
      } else if (index < 0 && !value.isEmpty()) {
        addPart(edit, part);
      }
    } else if (part.equals("named")) {
      rename(edit, value);
    } else if (index >= 0) {
      edit.replace(thing.statement().tokens().get(index + which), oneWord(value));
    } else {
      List<String> all = new ArrayList<>(values);
      all.set(which, oneWord(value));
      addPart(edit, part + " " + String.join(" ", all));
    }
    return revision.apply(edit);
  }

  /** Adds to a number or a sum, as the arrow keys do. */
  public Revision step(int which, double amount) {
    if (Double.isNaN(new Token(meaning(which), false).value())) {
      throw new Refusal(label + " is not a number.");
    }
    return set(which, Lengths.plus(new Token(values.get(which), false), amount));
  }

  private void addPart(Edit edit, String words) {
    edit.addWords(thing.statement().tokens().get(thing.clauses().last()), words);
  }

  private static String oneWord(String typed) {
    String word = typed.replace(" ", "").replace(',', '.');
    if (!Tokenizer.isBare(word.replace('$', 'x')) && Rgb.parse(word) < 0) {
      throw new Refusal("Type one number or word, or a sum such as $width/2.");
    }
    return word;
  }

  private static String asName(String name) {
    return name.contains("$") ? oneWord(name) : Quoting.name(name);
  }

  /** Scripts, and the entrances that go with it, follow it to its new name. */
  private void rename(Edit edit, String name) {
    List<Token> tokens = thing.statement().tokens();
    String word = asName(name);
    if (index < 0) {
      if (!name.isEmpty()) {
        giveName(edit, thing, word);
      }
    } else if (name.isEmpty()) {
      boolean led = tokens.get(index - 1).keyword().equals("named");
      edit.removeWords(thing.statement(), led ? index - 1 : index, led ? 2 : 1);
    } else {
      String old = thing.writtenName();
      edit.replace(tokens.get(index), word);
      List<Token> others = new ArrayList<>();
      for (Mention mention : Mention.ofOnly(plot, old, List.of(thing))) {
        others.add(mention.token());
      }
      for (Thing entrance : plot.toRewrite(List.of(thing))) {
        if (!entrance.equals(thing) && entrance.item() instanceof Entrance) {
          others.add(entrance.statement().tokens().get(entrance.clauses().name()));
        }
      }
      for (Token token : others) {
        if (Names.within(token.text(), old)) {
          edit.replace(token, asName(name + token.text().substring(old.length())));
        }
      }
    }
  }

  /** A shape's name goes after its keyword, where the docs put it. */
  static void giveName(Edit edit, Thing thing, String word) {
    List<Token> tokens = thing.statement().tokens();
    if (Vocabulary.OPENERS.contains(tokens.get(1).keyword())
        && !word.equals("hidden")
        && thing.item() != null) {
      edit.addWords(tokens.get(0), word);
    } else {
      edit.addWords(tokens.get(thing.clauses().last()), "named " + word);
    }
  }
}
