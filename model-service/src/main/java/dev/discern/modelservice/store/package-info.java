/** What every kind of record needs: bytes, pages, locks and the outbox. */
@NullMarked
package dev.discern.modelservice.store;

import org.jspecify.annotations.NullMarked;
