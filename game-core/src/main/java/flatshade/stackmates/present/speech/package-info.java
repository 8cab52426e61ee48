/** What units say, when they say it, and the gibberish that it is heard as. */
package flatshade.stackmates.present.speech;
