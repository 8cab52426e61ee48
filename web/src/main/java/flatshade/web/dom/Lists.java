package flatshade.web.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Copies the page's arrays into lists. */
public final class Lists {
  private Lists() {}

  public static <T extends JSObject> List<T> of(JSArray<T> array) {
    List<T> list = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      list.add(array.get(i));
    }
    return list;
  }
}
