/** What the three services share. */
@NullMarked
package dev.discern.service;

import org.jspecify.annotations.NullMarked;
