/** An arena as it is written, with no match in it, for the editor to show. */
package flatshade.stackmates.edit.view;
