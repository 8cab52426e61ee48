/** What every part of the view shares: the moment shown, and who is looking. */
package flatshade.stackmates.present.stage;
