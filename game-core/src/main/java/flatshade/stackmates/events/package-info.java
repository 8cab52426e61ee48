/** What has happened in a match, as values. */
package flatshade.stackmates.events;
