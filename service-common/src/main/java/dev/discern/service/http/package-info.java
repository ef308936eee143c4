/** Errors, limits and JSON, alike on every route. */
@NullMarked
package dev.discern.service.http;

import org.jspecify.annotations.NullMarked;
