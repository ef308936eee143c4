/** What the routes share, and the routes that make this service the one public address. */
@NullMarked
package dev.discern.monitorservice.http;

import org.jspecify.annotations.NullMarked;
