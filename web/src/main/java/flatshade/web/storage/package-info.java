/** What is kept between visits: versioned, checked, and never a reason to stop playing. */
package flatshade.web.storage;
