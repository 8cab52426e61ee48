/** What is drawn straight from the match, with little state of its own. */
package flatshade.stackmates.present.things;
