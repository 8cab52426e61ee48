package flatshade.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The language that the page has chosen and fetched; {@code words.js} is the other side. */
public interface Language extends JSObject {
  @JSProperty
  String getCode();

  /** Its table of messages, which for English is empty. */
  @JSProperty
  String getTable();

  /** Every language that there is: code, name, code, name. */
  @JSProperty
  JSArray<JSString> getChoices();

  /** Which of a word's forms a count takes, from 0. */
  int pluralForm(int count);

  /** A moment, in milliseconds since 1970, as its day and time. */
  String dateAndTime(double millis);
}
