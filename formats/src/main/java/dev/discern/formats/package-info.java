/** What all formats share: where bytes come from, and JSON. */
@NullMarked
package dev.discern.formats;

import org.jspecify.annotations.NullMarked;
